suites += {'name': 'io/import', 'sources': files('outline.c')}
suites += {'name': 'io/list-files', 'sources': files('outline.c')}
suites += {'name': 'io/book'}
suites += {'name': 'io/games'}
suites += {'name': 'io/native'}
suites += {'name': 'io/schemas'}
suites += {'name': 'io/pages'}
suites += {'name': 'io/starter-book'}
