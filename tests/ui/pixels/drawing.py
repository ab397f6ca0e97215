"""Drawing with the pointer, and looking at the result."""

from PySide6.QtCore import Qt

from tests.ui.driving import drag, named, type_into

INK, RED = (1, 2, 3, 255), (255, 0, 0, 255)
SHIFT, ALT = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.AltModifier


def stroke(host, *pixels, **options):
    drag(host.view, *((x + 0.5, y + 0.5) for x, y in pixels), **options)


def drawn(image):
    return {(x, y) for x in range(image.width) for y in range(image.height) if image.getpixel((x, y))[3]}


def steps(host):
    return [step.label for step in host.workspace.history.steps]


def use_colour(host, code):
    type_into(named(host, "Colour code"), code)
    assert host.view.hasFocus()


def on_screen(view):
    return view.viewport().grab().toImage()
