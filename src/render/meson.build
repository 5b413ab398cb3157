render_sources = files(
  'acies-crossings.c',
  'acies-export.c',
  'acies-ink.c',
  'acies-labels.c',
  'acies-layout-flow.c',
  'acies-layout-pager.c',
  'acies-layout-table.c',
  'acies-map-legend.c',
  'acies-paint-aids.c',
  'acies-marks.c',
  'acies-paint-ground.c',
  'acies-paint-signs.c',
  'acies-paint-troops.c',
  'acies-patch.c',
  'acies-roster-table.c',
  'acies-sheet-aces.c',
  'acies-sheet-list.c',
  'acies-sheet-map.c',
  'acies-sheet-parts.c',
  'acies-sheet-reference.c',
  'acies-sheet-roster.c',
  'acies-sheet-scenario.c',
  'acies-sheets.c',
  'acies-symbols.c',
  'acies-terrain-art.c',
)

render_needs = [io_dep, pangocairo_dep, png_dep]
render_lib = static_library(
  'acies-render',
  render_sources,
  include_directories: src_include,
  dependencies: render_needs,
)
render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: src_include,
  dependencies: render_needs,
)
