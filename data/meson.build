data_resources = gnome.compile_resources(
  'acies-data-resources',
  'acies-data.gresource.xml',
  c_name: 'acies_data',
)

install_subdir('schemas', install_dir: get_option('datadir') / 'acies')

schema_dir = get_option('datadir') / 'glib-2.0' / 'schemas'
install_data(app_id + '.gschema.xml', install_dir: schema_dir)
compiled_schemas = gnome.compile_schemas(depend_files: app_id + '.gschema.xml')
