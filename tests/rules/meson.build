suites += {'name': 'rules/army'}
