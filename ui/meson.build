ui_resources = gnome.compile_resources(
  'acies-ui-resources',
  'acies-ui.gresource.xml',
  c_name: 'acies_ui',
  extra_args: '--manual-register',
)
