"""No module of the package leads back to itself by its imports, even those made late."""

from graphlib import TopologicalSorter

import grimp


def test_there_is_no_import_circle():
    graph = grimp.build_graph("skyscrapers", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("skyscrapers.model.puzzle") < order.index("skyscrapers.render.notebook")
