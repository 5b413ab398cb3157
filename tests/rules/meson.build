suites += {'name': 'rules/army'}
suites += {'name': 'rules/lexicon'}
