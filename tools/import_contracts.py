"""An import-linter contract that forbids import cycles between modules.

The built-in `acyclic_siblings` treats each package as one node, so it also forbids two sibling
packages that use each other's modules with no cycle. Imports under TYPE_CHECKING count here.
"""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, output


class NoModuleCycles(Contract):
    def check(self, graph, verbose):
        imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"cycle": error.args[1][::-1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error("\n  -> ".join(check.metadata["cycle"]))
