games_sources = files(
  'acies-games.c',
  'adlg/acies-adlg-adjust.c',
  'adlg/acies-adlg-ambush.c',
  'adlg/acies-adlg-check-deployment.c',
  'adlg/acies-adlg-check-secrets.c',
  'adlg/acies-adlg-check-terrain.c',
  'adlg/acies-adlg-choose.c',
  'adlg/acies-adlg-deploy.c',
  'adlg/acies-adlg-dismount.c',
  'adlg/acies-adlg-handle.c',
  'adlg/acies-adlg-place.c',
  'adlg/acies-adlg-plan.c',
  'adlg/acies-adlg-road.c',
  'adlg/acies-adlg-roll-off.c',
  'adlg/acies-adlg-rules.c',
  'adlg/acies-adlg-shapes.c',
  'adlg/acies-adlg-totals.c',
  'adlg/acies-adlg-troops.c',
  'adlg/acies-adlg.c',
  'impetus/acies-impetus-check-army.c',
  'impetus/acies-impetus-estimate.c',
  'impetus/acies-impetus-totals.c',
  'impetus/acies-impetus.c',
)

games_needs = [setup_dep]
games_lib = static_library(
  'acies-games',
  games_sources,
  include_directories: src_include,
  dependencies: games_needs,
)
games_dep = declare_dependency(
  link_with: games_lib,
  include_directories: src_include,
  dependencies: games_needs,
)
