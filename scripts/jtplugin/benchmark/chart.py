"""Draws the results of the default mode as an SVG bar chart, in which losses point left."""

from collections.abc import Iterator, Mapping
from html import escape

from .report import Row

# The keys of ratios to `none`. The colors differ in lightness too, for print and color blindness.
PANELS = {"branches": "Executed branches removed", "instructions": "Executed instructions removed",
          "text_bytes": ".text saved (negative: growth)"}
SERIES = {"stock": ("stock GCC", "#a3abb5"), "plugin": ("jtplugin", "#0b62b8")}

MARGIN, NAMES_WIDTH, PANEL_WIDTH, PANEL_GAP, LABEL_WIDTH = 16, 92, 256, 16, 52
TOP, ROW_HEIGHT, BAR_HEIGHT = 96, 40, 14
WIDTH = 2 * MARGIN + NAMES_WIDTH + len(PANELS) * (PANEL_WIDTH + PANEL_GAP)
TEXT_COLOR, LOSS_COLOR, STRIPE, MEAN_STRIPE = "#1f2328", "#b3261e", "#f5f6f8", "#e4ecf6"


def draw_rect(x: float, y: float, width: float, height: float, color: str) -> str:
    return (f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" '
            f'fill="{color}"/>')


def draw_text(x: float, y: float, content: str, size: int = 13, bold: bool = False,
              anchor: str = "start", color: str = TEXT_COLOR) -> str:
    """Y is the vertical center of the text: not every renderer supports dominant-baseline."""
    return (f'<text x="{x:.1f}" y="{y + 0.35 * size:.1f}" font-size="{size}" fill="{color}" '
            f'font-weight="{"bold" if bold else "normal"}" text-anchor="{anchor}">'
            f'{escape(content)}</text>')


def get_row_center(index: int) -> float:
    return TOP + (index + 0.5) * ROW_HEIGHT


def draw_heading(compiler: str) -> Iterator[str]:
    yield draw_text(MARGIN, 24, "Gains against -fno-thread-jumps", size=17, bold=True)
    yield draw_text(MARGIN, 47, f"{compiler}. Right is better; each panel has its own scale.")
    for index, (name, color) in enumerate(SERIES.values()):
        left = WIDTH - MARGIN - 104 * (len(SERIES) - index)
        yield draw_rect(left, 24 - BAR_HEIGHT / 2, BAR_HEIGHT, BAR_HEIGHT, color)
        yield draw_text(left + BAR_HEIGHT + 6, 24, name)


def draw_row_labels(rows: Mapping[str, Row]) -> Iterator[str]:
    for index, name in enumerate(rows):
        mean = name == "geomean"
        if mean or index % 2 == 0:
            yield draw_rect(MARGIN, TOP + index * ROW_HEIGHT, WIDTH - 2 * MARGIN, ROW_HEIGHT,
                            MEAN_STRIPE if mean else STRIPE)
        yield draw_text(MARGIN + 8, get_row_center(index), name, bold=mean)


def draw_panel(left: float, metric: str, rows: Mapping[str, Row]) -> Iterator[str]:
    bars = [(get_row_center(index) + (series_index - 0.5) * (BAR_HEIGHT + 1), 1 - ratio, color)
            for index, row in enumerate(rows.values())
            for series_index, (variant, (_, color)) in enumerate(SERIES.items())
            if (ratio := row[f"{metric} {variant}/none"]) is not None]
    gains = [0, *(gain for _, gain, _ in bars)]
    low, high = min(gains), max(gains)
    # Labels are at the ends of the bars, so negative bars need padding on the left.
    left_padding = LABEL_WIDTH if low < 0 else 0
    scale = (PANEL_WIDTH - left_padding - LABEL_WIDTH) / (high - low or 1)
    zero = left + left_padding - low * scale

    yield draw_text(left + PANEL_WIDTH / 2, TOP - 14, PANELS[metric], bold=True, anchor="middle")
    yield draw_rect(left - PANEL_GAP / 2 - 2, TOP, 4, len(rows) * ROW_HEIGHT, "white")
    for y, gain, color in bars:
        end = zero + gain * scale
        yield draw_rect(min(zero, end), y - BAR_HEIGHT / 2, abs(end - zero), BAR_HEIGHT, color)
        label = f"{gain:.1%}".replace("-", "\N{MINUS SIGN}")
        yield (draw_text(end - 4, y, label, size=11, anchor="end", color=LOSS_COLOR) if gain < 0
               else draw_text(end + 4, y, label, size=11))
    yield draw_rect(zero - 0.5, TOP, 1, len(rows) * ROW_HEIGHT, TEXT_COLOR)


def draw_chart(rows: Mapping[str, Row], compiler: str) -> str:
    """ROWS is the comparison that counts.measure_programs reports."""
    height = TOP + len(rows) * ROW_HEIGHT + MARGIN
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
             f'viewBox="0 0 {WIDTH} {height}" font-family="Helvetica, Arial, sans-serif">',
             draw_rect(0, 0, WIDTH, height, "white"), *draw_heading(compiler),
             *draw_row_labels(rows)]
    for index, metric in enumerate(PANELS):
        left = MARGIN + NAMES_WIDTH + PANEL_GAP + index * (PANEL_WIDTH + PANEL_GAP)
        parts += draw_panel(left, metric, rows)
    return "\n".join([*parts, "</svg>\n"])
