field_lib = static_library('field', 'field.c', 'plane.c', 'sketch.c', dependencies: support_dep)
field_dep = declare_dependency(link_with: field_lib)

foreach name : ['checks', 'terrain', 'deployment']
  suites += {'name': 'games/' + name, 'dependencies': field_dep}
endforeach
