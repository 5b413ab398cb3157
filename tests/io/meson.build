suites += {'name': 'io/import', 'sources': files('outline.c')}
suites += {'name': 'io/list-files', 'sources': files('outline.c')}
suites += {'name': 'io/book'}
