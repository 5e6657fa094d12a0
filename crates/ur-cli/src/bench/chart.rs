//! A bar chart of the speed-ups, on a logarithmic axis.

use super::report::{Report, figure};

const WIDTH: f64 = 860.0;
const AXIS_START: f64 = 360.0;
const AXIS_LENGTH: f64 = 440.0;
const TOP: usize = 64;
const ROW_HEIGHT: usize = 18;

fn text(x: f64, y: usize, anchor: &str, content: &str) -> String {
    let content = content.replace('&', "&amp;").replace('<', "&lt;").replace(char::is_control, " ");
    format!("<text x='{x:.0}' y='{y}' text-anchor='{anchor}'>{content}</text>\n")
}

pub fn draw(report: &Report) -> String {
    let bars: Vec<_> =
        report.rows.iter().filter_map(|row| Some((&row.name, row.speed_up?))).collect();
    let decades = || bars.iter().map(|(_, speed_up)| speed_up.log10());
    let (lowest, highest) = (decades().fold(0.0, f64::min), decades().fold(1.0, f64::max));
    let position = |decade: f64| AXIS_START + AXIS_LENGTH * (decade - lowest) / (highest - lowest);
    let bottom = TOP + bars.len() * ROW_HEIGHT;

    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{}' font-family='sans-serif' \
         font-size='12'>\n<rect width='100%' height='100%' fill='white'/>\n",
        bottom + 12
    );
    let (device, mean) =
        (&report.stacks[0].1, report.mean_speed_up().map_or("none".into(), figure));
    let title = format!(
        "Times faster than the peer: {} on {}; geometric mean {mean}",
        device.backend, device.name
    );
    svg += &text(WIDTH / 2.0, 24, "middle", &title);
    for decade in lowest.ceil() as i32..=highest.floor() as i32 {
        let x = position(decade.into());
        svg += &format!("<path d='M{x:.0} {TOP}V{bottom}' stroke='#bbb'/>\n");
        svg += &text(x, TOP - 8, "middle", &format!("{}×", 10f64.powi(decade)));
    }
    for (index, &(name, speed_up)) in bars.iter().enumerate() {
        let (y, start, end) =
            (TOP + index * ROW_HEIGHT + ROW_HEIGHT / 2, position(0.0), position(speed_up.log10()));
        let colour = if speed_up >= 1.0 { "#2a6fb0" } else { "#c8552d" };
        svg +=
            &format!("<path d='M{start:.1} {y}H{end:.1}' stroke='{colour}' stroke-width='12'/>\n");
        svg += &text(AXIS_START - 10.0, y + 4, "end", name);
        svg += &text(start.max(end) + 6.0, y + 4, "start", &figure(speed_up));
    }
    svg + "</svg>\n"
}
