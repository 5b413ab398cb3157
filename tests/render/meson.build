suites += {'name': 'render/painter', 'dependencies': render_dep, 'sources': files('scenery.c')}
suites += {
  'name': 'render/sheets',
  'dependencies': [render_dep, poppler_dep],
  'sources': files('proof.c', 'scenery.c'),
}

suites += {
  'name': 'render/aces',
  'dependencies': [render_dep, poppler_dep],
  'sources': files('proof.c'),
}

foreach name : ['examples', 'pack', 'secrets', 'true-size']
  suites += {
    'name': 'render/' + name,
    'dependencies': [render_dep, poppler_dep],
    'sources': files('proof.c', 'scenery.c'),
  }
endforeach
