//! The way down so far, and the doors that lead on.

use ratatui::layout::{Margin, Rect};

use crate::game::expedition::{Danger, Door, Expedition, FULL_RESERVE, KINGS_FLOOR, Stage, Visit};
use crate::text::{expedition, menus, names, play, sword};
use crate::ui::canvas::{Canvas, Target, centred, pixels, row, split_bottom};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::Figure;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::sprite::Sprite;

const PAGE_ROWS: u16 = 20;
const PICTURE_ROWS: u16 = 6;
/// The road, the stars below it, the reserve, and gaps.
const ROWS_ABOVE_THE_DOORS: u16 = 5;
const ROWS_OF_WORDS: u16 = 7;

pub fn draw_the_rules(canvas: &mut Canvas, area: Rect) {
    let page = centred(area, area.width, PAGE_ROWS);
    let mut words = Panel::default();
    words.say(expedition::rules(), Ink::Plain);
    let (above, below) = split_bottom(page, words.height(canvas, page) + 2);
    draw_picture(canvas, above, "king", Ink::Plain);
    words.draw(canvas, below);
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    expedition: Expedition,
    journey: &[Visit],
    selected: usize,
) {
    let page = centred(area, area.width, PAGE_ROWS);
    let is_roomy = page.height >= ROWS_ABOVE_THE_DOORS + ROWS_OF_WORDS;
    let (above, below) =
        split_bottom(page, page.height - if is_roomy { ROWS_ABOVE_THE_DOORS } else { 1 });
    if is_roomy {
        draw_the_road(canvas, above, expedition, journey);
    }
    draw_the_baggage(canvas, row(above, if is_roomy { 3 } else { 0 }), expedition);
    let doors = expedition.door().map_or(expedition.doors(), |entered| vec![entered]);
    let width = below.width / 2;
    let all = centred(below, width * doors.len() as u16, below.height);
    for ((index, &door), n) in doors.iter().enumerate().zip(0..) {
        let place = Rect { x: all.x + n * width, width, ..all };
        let is_selected = index == selected || doors.len() == 1;
        draw_door(canvas, place.inner(Margin::new(1, 0)), expedition, door, is_selected);
        if expedition.stage == Stage::AtTheDoors {
            canvas.on_click(place, Target::Entry(index));
        }
    }
}

/// Twelve floors, ending at the next king's.
fn draw_the_road(canvas: &mut Canvas, area: Rect, expedition: Expedition, journey: &[Visit]) {
    let last = expedition.next_king();
    let pitch = area.width / KINGS_FLOOR as u16;
    let road = centred(row(area, 0), pitch * KINGS_FLOOR as u16, 1);
    canvas.fill(road.inner(Margin::new(pitch / 2, 0)), "─", canvas.ink(Ink::Dim));
    for (floor, n) in (last - (KINGS_FLOOR - 1)..=last).zip(0..) {
        let node = Rect::new(road.x + n * pitch, road.y, pitch, 2);
        let (label, ink) = match floor {
            _ if floor == expedition.floor => (Figure::Knight.glyph().into(), Ink::Yours),
            _ if floor == last => ("♚".into(), Ink::Harm),
            _ => (floor.to_string(), Ink::Dim),
        };
        canvas.put_centred(row(node, 0), &label, canvas.ink(ink));
        if let Some(visit) = journey.iter().find(|visit| visit.floor == floor) {
            canvas.put_centred(row(node, 1), &names::stars(visit.stars), canvas.ink(Ink::Best));
        }
    }
}

fn draw_the_baggage(canvas: &mut Canvas, line: Rect, expedition: Expedition) {
    let mut label = format!("{} ", canvas.say(&play::reserve(expedition.reserve)));
    if expedition.swords > 0 {
        label = format!("{}   {label}", canvas.say(&sword::in_hand(expedition.swords)));
    }
    let mut panel = Panel::default();
    panel.bar(label, expedition.reserve as f64 / FULL_RESERVE as f64, None, Ink::Heal);
    panel.draw(canvas, line.inner(Margin::new(1, 0)));
}

fn draw_door(
    canvas: &mut Canvas,
    area: Rect,
    expedition: Expedition,
    door: Door,
    is_selected: bool,
) {
    let ink = match door.danger {
        Danger::Low => Ink::Heal,
        Danger::Middling => Ink::Best,
        Danger::High => Ink::Harm,
    };
    let mut words = Panel::default();
    let (picture, name) = if expedition.is_at_the_king() {
        words.say(expedition::about_the_king(expedition.reserve), Ink::Plain);
        ("king", expedition::KING)
    } else {
        words.say(expedition::danger(door.danger, expedition.reserve), ink);
        words.say(door.reward.map(expedition::on_offer).unwrap_or_default(), Ink::Plain);
        words.aside(menus::about_kind(door.kind), Ink::Dim);
        ("door", names::kind(door.kind))
    };
    let has_picture = area.height > PICTURE_ROWS + ROWS_OF_WORDS && canvas.look.has_sprites();
    let (above, below) =
        split_bottom(area, area.height - if has_picture { PICTURE_ROWS + 1 } else { 0 });
    draw_picture(canvas, above, picture, ink);

    let style = if is_selected { canvas.look.theme.highlight() } else { canvas.ink(Ink::Strong) };
    let title = row(below, 0);
    let pointer = if is_selected { "► " } else { "  " };
    canvas.fill(title, " ", style);
    let rest = canvas.put(title, &format!("{pointer}{}", canvas.say(&name)), style);
    let size = names::size(expedition.size_behind(door)) + " ";
    if canvas.width(&size) < rest.width {
        canvas.put_right(rest, &size, style);
    }
    words.draw(canvas, Rect::new(below.x + 2, below.y + 1, below.width - 2, below.height - 1));
}

fn draw_picture(canvas: &mut Canvas, area: Rect, name: &str, ink: Ink) {
    let place = pixels(area);
    if let Some(sprite) =
        Sprite::fitting(name, place.width, place.height).filter(|_| canvas.look.has_sprites())
    {
        sprite.draw(canvas, place, canvas.ink(ink), Ground::Room);
    }
}
