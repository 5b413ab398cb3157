suites += {'name': 'text/lexicon'}
suites += {'name': 'text/as-typed'}
suites += {'name': 'text/items', 'sources': files('../io/outline.c')}
suites += {'name': 'text/names', 'sources': files('../io/outline.c')}
suites += {'name': 'text/accounting'}
suites += {'name': 'text/round-trips'}
