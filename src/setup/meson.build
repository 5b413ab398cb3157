setup_sources = files(
  'acies-arrange.c',
  'acies-bases.c',
  'acies-check-bases.c',
  'acies-check-commands.c',
  'acies-check-pieces.c',
  'acies-draw.c',
  'acies-check-scenario.c',
  'acies-due.c',
  'acies-formation.c',
  'acies-gauge.c',
  'acies-grid.c',
  'acies-ground.c',
  'acies-groups.c',
  'acies-guide.c',
  'acies-lines.c',
  'acies-log.c',
  'acies-outlines.c',
  'acies-reach.c',
  'acies-scenario-words.c',
  'acies-secrets.c',
  'acies-setup.c',
  'acies-site.c',
  'acies-snap.c',
  'acies-stations.c',
  'acies-steps.c',
  'acies-survey.c',
  'acies-taste.c',
  'acies-zone-lines.c',
  'acies-zones.c',
)

setup_needs = [rules_dep]
setup_lib = static_library(
  'acies-setup',
  setup_sources,
  include_directories: src_include,
  dependencies: setup_needs,
)
setup_dep = declare_dependency(
  link_with: setup_lib,
  include_directories: src_include,
  dependencies: setup_needs,
)
