data_resources = gnome.compile_resources(
  'acies-data-resources',
  'acies-data.gresource.xml',
  c_name: 'acies_data',
)
