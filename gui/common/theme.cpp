#include "gui/common/theme.h"

#include <QApplication>
#include <QStyle>

#include <algorithm>
#include <cmath>

namespace framelane {
namespace {

// Colours that colour-blind users can tell apart: five from Okabe and Ito's palette, then five after Paul Tol's.
constexpr QRgb skyBlue = 0x56b4e9;
constexpr QRgb orange = 0xe69f00;
constexpr QRgb bluishGreen = 0x009e73;
constexpr QRgb reddishPurple = 0xcc79a7;
constexpr QRgb deepBlue = 0x0072b2;
constexpr QRgb sand = 0xddcc77;
constexpr QRgb teal = 0x44aa99;
constexpr QRgb lightCyan = 0x99ddff;
constexpr QRgb olive = 0x999933;
constexpr QRgb indigo = 0x6655cc;
constexpr QRgb distinct[] = {skyBlue, orange, bluishGreen, reddishPurple, deepBlue,
                             sand,    indigo, olive,       lightCyan,     teal};

// These are kept for the calls that cause hitches.
constexpr QRgb red = 0xe5484d;
constexpr QRgb yellow = 0xf5e422;
constexpr QRgb violet = 0xc026d3;
constexpr QRgb wine = 0x882255;

QPalette paletteOf(bool dark)
{
    const QColor window(dark ? 0x262b33 : 0xf1f3f5);
    const QColor text(dark ? 0xe3e7ec : 0x1c2128);
    QPalette palette(QColor(dark ? 0x353c47 : 0xf8f9fa), window);
    palette.setColor(QPalette::Base, QColor(dark ? 0x1b1f25 : 0xffffff));
    palette.setColor(QPalette::AlternateBase, QColor(dark ? 0x21262d : 0xf6f8fa));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    palette.setColor(QPalette::Highlight, QColor(0x2272c3));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x6cb6ff : 0x0b5cad));
    palette.setColor(QPalette::PlaceholderText, mixed(text, window, 0.45));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.55));
    }
    return palette;
}

} // namespace

void applyTheme(ThemeChoice choice)
{
    // Native styles ignore the palette, so a light or dark theme needs Fusion. An empty palette restores the system's.
    if (choice != ThemeChoice::System)
        QApplication::setStyle("Fusion");
    QApplication::setPalette(choice == ThemeChoice::System ? QPalette() : paletteOf(choice == ThemeChoice::Dark));
    qApp->setProperty("theme", static_cast<int>(choice));
}

ThemeChoice appliedTheme()
{
    return static_cast<ThemeChoice>(qApp->property("theme").toInt());
}

Theme::Theme(const QPalette& palette)
    : dark(palette.color(QPalette::Base).lightness() < 128),
      background(palette.color(QPalette::Active, QPalette::Base)),
      text(palette.color(QPalette::Active, QPalette::Text)),
      accent(dark ? 0x6cb6ff : 0x0b5cad),
      warning(dark ? 0xff8a4c : 0xc2410c),
      neutral(dark ? 0x707a88 : 0xa9b1bc),
      cpu(dark ? skyBlue : deepBlue),
      gpu(orange),
      application(bluishGreen)
{
    panel = mixed(background, text, 0.05);
    grid = mixed(background, text, 0.13);
    faintText = mixed(background, text, 0.66);
}

QColor Theme::ofProgram(std::uint32_t rank) const
{
    if (rank <= std::size(distinct))
        return rank == 0 ? neutral : QColor(distinct[rank - 1]);
    // Steps of irrational sizes never come back to a colour, and spread any run of ranks evenly. The hues go from
    // green to blue.
    const auto spread = [&](double step, double low, double high) {
        return static_cast<float>(std::lerp(low, high, std::fmod(rank * step, 1)));
    };
    return QColor::fromHslF(spread(0.8191725, 0.2, 0.74), spread(0.6710436, 0.3, 0.8), spread(0.5497005, 0.32, 0.78));
}

QColor Theme::ofKind(CallKind kind) const
{
    switch (kind) {
    case CallKind::Draw: return skyBlue;
    case CallKind::Upload: return yellow;
    case CallKind::Readback: return wine;
    case CallKind::Wait: return red;
    case CallKind::Compile: return violet;
    case CallKind::Window: return bluishGreen;
    case CallKind::Get: return sand;
    case CallKind::State: break;
    }
    return neutral;
}

QColor Theme::ofCost(Nanoseconds duration)
{
    // One colour for each power of ten from 1 µs to 10 ms.
    constexpr QRgb stops[] = {0x4b6a9b, 0x21918c, 0x7ad151, 0xfde725, 0xf8961e};
    // Just short of the last stop, so that there is always a next stop to blend with.
    constexpr double lastPlace = 3.999;
    const double place =
        std::clamp(std::log10(static_cast<double>(std::max<Nanoseconds>(duration, 1))) - 3, 0.0, lastPlace);
    const auto stop = static_cast<std::size_t>(place);
    return mixed(stops[stop], stops[stop + 1], place - static_cast<double>(stop));
}

QColor Theme::ofSpan(std::uint32_t label) const
{
    return mixed(background, mixed(neutral, distinct[label % std::size(distinct)], 0.5), dark ? 0.45 : 0.4);
}

QColor Theme::textOn(const QColor& fill)
{
    // About half of 255: dark text is easier to read on a lighter fill than this, and white text on a darker one.
    constexpr int middleGrey = 125;
    return qGray(fill.rgb()) > middleGrey ? QColor(0x10141a) : QColor(Qt::white);
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto part = [&](int a, int b) { return static_cast<int>(std::lround(a + share * (b - a))); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

} // namespace framelane
