rules_sources = files(
  'acies-chart.c',
  'acies-check-army.c',
  'acies-check-kept.c',
  'acies-check-list.c',
  'acies-check-listed.c',
  'acies-check-minima.c',
  'acies-compulsory.c',
  'acies-dice.c',
  'acies-entry.c',
  'acies-evaluate.c',
  'acies-fit.c',
  'acies-game.c',
  'acies-lexicon.c',
  'acies-list-from-army.c',
  'acies-list-limits.c',
  'acies-list-words.c',
  'acies-matching.c',
  'acies-measure.c',
  'acies-muster.c',
  'acies-offers.c',
  'acies-prices.c',
  'acies-read-general.c',
  'acies-read-name.c',
  'acies-read-numbers.c',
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
