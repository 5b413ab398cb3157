data_resources = gnome.compile_resources(
  'acies-data-resources',
  'acies-data.gresource.xml',
  c_name: 'acies_data',
)

install_subdir('schemas', install_dir: get_option('datadir') / 'acies')
