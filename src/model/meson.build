model_sources = files(
  'acies-ace.c',
  'acies-army.c',
  'acies-basics.c',
  'acies-battle-plan.c',
  'acies-battle.c',
  'acies-board-kind.c',
  'acies-board.c',
  'acies-collection.c',
  'acies-curve.c',
  'acies-document.c',
  'acies-event.c',
  'acies-geometry.c',
  'acies-hex-map.c',
  'acies-hex.c',
  'acies-history.c',
  'acies-ids.c',
  'acies-limit.c',
  'acies-list.c',
  'acies-locale.c',
  'acies-places.c',
  'acies-progress.c',
  'acies-scenario.c',
  'acies-shape.c',
  'acies-side.c',
  'acies-starter-text.c',
  'acies-starters.c',
  'acies-variants.c',
  'acies-years.c',
)

model_needs = [gio_dep, geos_dep, math_dep]
model_lib = static_library(
  'acies-model',
  model_sources,
  c_pch: '../pch/core-pch.h',
  include_directories: src_include,
  dependencies: model_needs,
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: src_include,
  dependencies: model_needs,
)
