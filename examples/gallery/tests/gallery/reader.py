"""A screen reader's view of the desktop.

With no arguments it prints each node as `role: name`, and its text if it has one.
With a name and a number it sets that slider.
"""

import sys

import pyatspi


def nodes(node):
    yield node
    for child in node:
        if child is not None:
            yield from nodes(child)


for node in nodes(pyatspi.Registry.getDesktop(0)):
    if sys.argv[1:2] == [node.name] and node.getRoleName() == "slider":
        node.queryValue().currentValue = float(sys.argv[2])
    text = " = " + node.queryText().getText(0, -1) if "Text" in node.get_interfaces() else ""
    print(f"{node.getRoleName()}: {node.name}{text}")
