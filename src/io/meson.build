io_sources = files(
  'acies-army-writer.c',
  'acies-backup.c',
  'acies-book.c',
  'acies-bytes.c',
  'acies-catalogue.c',
  'acies-cells.c',
  'acies-columns.c',
  'acies-corrections-file.c',
  'acies-draft.c',
  'acies-files.c',
  'acies-game-reader.c',
  'acies-import-cells.c',
  'acies-import-header.c',
  'acies-import-line.c',
  'acies-import.c',
  'acies-library.c',
  'acies-limit-reader.c',
  'acies-list-headers.c',
  'acies-list-rows.c',
  'acies-native-army.c',
  'acies-native-battle.c',
  'acies-native-list.c',
  'acies-native-map.c',
  'acies-native-scenario.c',
  'acies-native.c',
  'acies-updates.c',
  'acies-xml-read.c',
  'acies-xml-write.c',
)

io_needs = [games_dep, archive_dep, csv_dep, xml_dep]
io_lib = static_library(
  'acies-io',
  io_sources,
  data_resources,
  include_directories: src_include,
  dependencies: io_needs,
)
io_dep = declare_dependency(
  link_with: io_lib,
  include_directories: src_include,
  dependencies: io_needs,
)
