io_sources += files(
  'acies-workbook-sheet.c',
  'acies-workbook-write.c',
  'acies-workbook-xml.c',
  'acies-workbook.c',
  'acies-zip.c',
)
