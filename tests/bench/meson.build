benchmark(
  'complete',
  executable('bench-complete', 'bench-complete.c', dependencies: dependency('glib-2.0', include_type: 'system')),
  args: [acies_cli, meson.current_build_dir() / 'completed.acies'],
  env: {'XDG_CONFIG_HOME': meson.current_build_dir(), 'XDG_DATA_HOME': meson.current_build_dir()},
  timeout: 300,
)
