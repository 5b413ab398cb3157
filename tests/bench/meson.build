empty = executable(
  'empty',
  'empty.c',
  dependencies: [render_dep, json_dep],
  link_args: '-Wl,--no-as-needed',
)

foreach name, arguments : {
  'complete': [acies_cli.full_path(), 'completed.acies'],
  'cli': [acies_cli.full_path(), empty.full_path(), meson.project_source_root() / 'data/games/adlg'],
}
  benchmark(
    name,
    executable('bench-' + name, 'bench-' + name + '.c', 'timing.c', dependencies: io_dep),
    args: arguments,
    depends: [acies_cli, empty],
    env: {'XDG_CONFIG_HOME': meson.current_build_dir(), 'XDG_DATA_HOME': meson.current_build_dir()},
    timeout: 300,
    workdir: meson.current_build_dir(),
  )
endforeach
