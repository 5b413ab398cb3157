cli_sources = files(
  'acies-cli-aces.c',
  'acies-cli-battle.c',
  'acies-cli-board.c',
  'acies-cli-call.c',
  'acies-cli-chart.c',
  'acies-cli-check.c',
  'acies-cli-complete.c',
  'acies-cli-convert.c',
  'acies-cli-explain.c',
  'acies-cli-files.c',
  'acies-cli-games.c',
  'acies-cli-lists.c',
  'acies-cli-matchup.c',
  'acies-cli-output.c',
  'acies-cli-print.c',
  'acies-cli-refuse.c',
  'acies-cli-report.c',
  'acies-cli-terrain.c',
  'main.c',
)

acies_cli = executable(
  'acies-cli',
  cli_sources,
  dependencies: [render_dep, json_dep],
  link_depends: translations,
  install: true,
)
