suites += {'name': 'app/list-editor', 'dependencies': [app_dep]}
