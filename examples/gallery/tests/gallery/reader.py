"""A screen reader's view of the desktop.

With no arguments it prints each node as `role: name`, and its text if it has one.
With a name and a number it sets that slider.
With `--details` it prints each node's position, description and states in place of its text.
"""

import sys

import pyatspi


def nodes(node):
    yield node
    for child in node:
        if child is not None:
            yield from nodes(child)


def details(node):
    attributes = dict(pair.split(":", 1) for pair in node.getAttributes())
    place = [f"{attributes['posinset']} of {attributes.get('setsize')}"] if "posinset" in attributes else []
    states = [pyatspi.stateToString(state) for state in node.getState().getStates()]
    told = [state for state in ("selected", "focused", "multiselectable") if state in states]
    return "".join(", " + part for part in place + [node.description] + told if part)


for node in nodes(pyatspi.Registry.getDesktop(0)):
    if sys.argv[1:] == ["--details"]:
        print(f"{node.getRoleName()}: {node.name}{details(node)}")
        continue
    if sys.argv[1:2] == [node.name] and node.getRoleName() == "slider":
        node.queryValue().currentValue = float(sys.argv[2])
    text = " = " + node.queryText().getText(0, -1) if "Text" in node.get_interfaces() else ""
    print(f"{node.getRoleName()}: {node.name}{text}")
