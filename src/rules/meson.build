rules_sources = files(
  'acies-chart.c',
  'acies-check-army.c',
  'acies-check-kept.c',
  'acies-dice.c',
  'acies-entry.c',
  'acies-evaluate.c',
  'acies-game.c',
  'acies-lexicon.c',
  'acies-measure.c',
  'acies-prices.c',
  'acies-read-general.c',
  'acies-read-troop.c',
  'acies-report.c',
  'acies-troops.c',
  'acies-vocabulary.c',
  'acies-words.c',
)

rules_needs = [model_dep]
rules_lib = static_library(
  'acies-rules',
  rules_sources,
  include_directories: src_include,
  dependencies: rules_needs,
)
rules_dep = declare_dependency(
  link_with: rules_lib,
  include_directories: src_include,
  dependencies: rules_needs,
)
