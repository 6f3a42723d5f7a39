//! The editor, with balls, bars and pegs.

#[path = "support/desk.rs"]
mod desk;

use desk::{Desk, VIEWPORT};
use glam::{DVec2, dvec2};
use heptagon::captions::parts;
use heptagon::editing::{BadEdit, EditableScene, Editor, Field, Kind, empty_drum, this_moment};
use heptagon::experiments::PRESETS;
use heptagon::layout::{Random, fit};
use heptagon::notation::tidy;
use heptagon::physics::{Ball, ConnectorKind, MOST_OBSTACLES, Obstacle, rotation};
use heptagon::scene::{Changes, Item, Scene, file};
use heptagon::session::Command;
use heptagon::settings::{Change, Key, Outline};
use serde_json::json;

fn two_balls() -> Desk {
    let mut desk = Desk::empty(&[]);
    desk.take(Some(Kind::Ball)).tap([0.02, -0.01]).unwrap();
    desk.tap([-0.48, 0.03]).unwrap();
    desk
}

#[test]
fn two_kilograms_that_hit_one_leave_at_a_third_and_four_thirds_of_the_speed() {
    let mut desk = two_balls();
    desk.enter(Field::Mass, "2").and(desk.enter(Field::Speed, "0,9 m/s")).unwrap();
    desk.run(30);
    let [light, heavy] = desk.balls()[..] else { panic!("there are two balls") };
    assert!((heavy.vx / 0.3 - 1.0).abs() < 0.01 && (light.vx / 1.2 - 1.0).abs() < 0.01, "{heavy:?} {light:?}");
    assert_eq!([heavy.y, light.y], [0.0; 2], "the grid lined them up");
}

#[test]
fn a_click_with_a_slip_chooses_and_changes_nothing() {
    let mut desk = Desk::of(Scene::default());
    let place = desk.balls()[4].position();
    desk.drag(place.into(), (place + 4.0 * VIEWPORT.pixel).into()).unwrap();
    assert_eq!((desk.part().unwrap().index, desk.scene()), (Some(4), Scene::default()));
}

#[test]
fn a_ball_is_not_dropped_on_a_ball_an_obstacle_or_a_wall_but_may_touch() {
    let mut desk = two_balls();
    desk.take(Some(Kind::Peg)).tap([0.0, 0.5]).unwrap();
    let before = desk.take(None).scene();
    assert_eq!(desk.drag([-0.5, 0.0], [-0.1, 0.0]), Err(BadEdit::OnBall(0)));
    assert_eq!(desk.drag([-0.5, 0.0], [0.0, 0.4]), Err(BadEdit::OnObstacle));
    assert_eq!(desk.drag([-0.5, 0.0], [0.0, -0.9]), Err(BadEdit::InWall));
    assert_eq!(desk.enter(Field::Radius, "0.41"), Err(BadEdit::OnBall(0)));
    assert_eq!(desk.drag([0.0, 0.5], [0.0, 0.1]), Err(BadEdit::OnBall(0)));
    assert_eq!(desk.scene(), before);
    desk.drag([-0.5, 0.0], [-0.2, 0.0]).unwrap();
    assert_eq!(desk.balls()[1].position(), dvec2(-0.2, 0.0));
}

#[test]
fn an_arrow_ends_where_it_was_dragged_to_and_can_be_dragged_back_to_rest() {
    let mut desk = two_balls();
    let handle = |desk: &Desk| -> [f64; 2] {
        let snapshot = desk.session.snapshot();
        VIEWPORT.handles(&EditableScene::new(snapshot.origin(), snapshot.world()), &desk.part().unwrap())[0].1.into()
    };
    desk.drag(handle(&desk), [-0.48, 0.6]).unwrap();
    assert!(desk.balls()[1].vx == 0.0 && desk.balls()[1].vy > 1.0);
    assert!(DVec2::from(handle(&desk)).distance(dvec2(-0.5, 0.6)) < 3.0 * VIEWPORT.pixel);
    desk.drag(handle(&desk), [-0.5, 0.05]).unwrap();
    assert_eq!((desk.balls()[1].speed(), desk.balls().len()), (0.0, 2));
}

#[test]
fn a_tap_on_a_ball_that_lies_under_a_handle_chooses_the_ball() {
    let mut desk = two_balls();
    desk.enter(Field::Speed, "1.1").and(desk.tap([0.0, 0.0])).unwrap();
    assert_eq!((desk.part().unwrap().index, desk.balls()[1].vx), (Some(0), 1.1));
}

#[test]
fn a_drag_takes_the_ball_and_the_handle_that_would_lie_on_it_stands_aside() {
    let mut desk = two_balls();
    desk.viewport.reach = 22.0 * VIEWPORT.pixel;
    desk.enter(Field::Speed, "1").unwrap();
    let snapshot = desk.session.snapshot();
    let (_, point, handle) =
        desk.editor.handles(&EditableScene::new(snapshot.origin(), snapshot.world()), &desk.viewport)[0];
    assert!(point.length() < 0.1 && handle.length() > 0.1 + 7.0 * VIEWPORT.pixel, "{point} {handle}");
    desk.drag(handle.into(), [handle.x + 0.14, handle.y]).unwrap();
    assert_eq!(desk.balls()[1].velocity(), dvec2(1.5, 0.0));

    desk.enter(Field::Speed, "1").and(desk.drag([0.0, 0.05], [0.3, 0.35])).unwrap();
    assert_eq!([desk.balls()[0].position(), desk.balls()[1].velocity()], [dvec2(0.3, 0.3), DVec2::X]);
}

#[test]
fn a_tap_beside_the_chosen_part_adds_one_or_says_why_not() {
    let mut desk = two_balls();
    assert_eq!(desk.tap([-0.5, 0.12]), Err(BadEdit::OnBall(1)));
    // That is on its handle.
    desk.tap([-0.29, 0.01]).unwrap();
    assert_eq!(desk.balls()[2].position(), dvec2(-0.3, 0.0));
}

#[test]
fn a_mass_may_be_in_grams_and_a_colour_a_name() {
    let mut desk = two_balls();
    desk.enter(Field::Mass, "500 g").and(desk.enter(Field::Colour, "Red")).unwrap();
    assert_eq!((desk.balls()[1].mass, desk.scene().markings[1].colour.as_str()), (0.5, "#ff0000"));
    assert!(desk.enter(Field::Mass, "1,000").unwrap_err().message().to_string().contains("1 or 1000"));
}

#[test]
fn what_refers_to_a_ball_follows_it_through_a_deletion_and_back() {
    let mut desk = two_balls();
    let changes = json!({ "graph": "1.vx,2.vx,kinetic", "graphAgainst": "2.x", "labels": "A,B" });
    desk.session.apply(Command::Configure(Changes::read(&changes).unwrap())).unwrap();
    let references = |desk: &Desk| {
        let view = desk.session.snapshot().view;
        [&view.graph, &view.graph_against, &view.labels].map(String::clone)
    };
    desk.tap([0.0, 0.0]).and(desk.edit(|editor, editable, _| editor.delete(editable))).unwrap();
    assert_eq!(references(&desk), ["1.vx,kinetic", "1.x", "B"]);
    desk.session.apply(Command::Select(Some(0))).and(desk.session.apply(Command::Undo)).unwrap();
    assert_eq!(references(&desk), ["1.vx,2.vx,kinetic", "2.x", "A,B"]);
    assert_eq!(desk.session.snapshot().selected, Some(1));
}

#[test]
fn a_part_that_is_undone_leaves_no_other_chosen_in_its_place() {
    let mut desk = Desk::empty(&[]);
    let choice = |desk: &Desk| (desk.session.snapshot().selected, desk.session.snapshot().selected_part.map(|it| it.1));
    desk.take(Some(Kind::Bar)).drag([-0.5, -0.3], [0.5, -0.3]).unwrap();
    desk.take(Some(Kind::Ball)).tap([0.0, 0.3]).unwrap();
    desk.session.apply(Command::Select(Some(0))).and(desk.session.apply(Command::Undo)).unwrap();
    assert_eq!(choice(&desk), (None, None));
    desk.session.apply(Command::SelectPart(Item::Obstacle, 0)).and(desk.session.apply(Command::Redo)).unwrap();
    assert_eq!(choice(&desk), (Some(0), None), "the ball comes back chosen, as it went");
    desk.session
        .apply(Command::Undo)
        .and(desk.session.apply(Command::Undo))
        .and(desk.session.apply(Command::Redo))
        .unwrap();
    assert_eq!(choice(&desk), (None, None));
}

#[test]
fn bars_and_pegs_are_each_counted_from_one_in_the_editor_and_in_refusals() {
    let mut desk = Desk::empty(&[]);
    let name = |desk: &Desk| {
        let snapshot = desk.session.snapshot();
        parts::name(&EditableScene::new(snapshot.origin(), snapshot.world()), desk.part().as_ref()).to_string()
    };
    desk.take(Some(Kind::Peg)).tap([0.0, 0.3]).unwrap();
    desk.take(Some(Kind::Bar)).drag([-0.8, -0.3], [0.8, -0.3]).unwrap();
    assert_eq!(name(&desk), "Bar 1");
    let refusal = desk.session.apply(Change::Sides(4).into()).unwrap_err();
    assert_eq!(
        [refusal.message().to_string(), refusal.to_string()],
        ["Bar 1 reaches outside the drum.", "Obstacle 2 reaches outside the drum."]
    );

    // A bar stays one while its ends pass over each other.
    desk.enter(Field::X2, "-0.8").unwrap();
    assert_eq!(name(&desk), "Bar 1");
    desk.enter(Field::Y2, "0").unwrap();
    assert_eq!(desk.scene().own_obstacles.unwrap()[1].to, dvec2(-0.8, 0.0));
}

#[test]
fn a_fill_adds_as_many_as_were_asked_for_or_none_and_remembers_its_balls() {
    let mut desk = Desk::empty(&[]);
    desk.take(Some(Kind::Region)).enter(Field::Radius, "0.02").unwrap();
    for (field, typed) in [(Field::Count, "100"), (Field::Speed, "2"), (Field::Colour, "red"), (Field::Radius, "0.05")]
    {
        desk.enter(field, typed).unwrap();
    }
    assert!(matches!(desk.edit(Editor::add), Err(BadEdit::TooFewPlaces { wanted: 100, room: ..100 })));
    desk.enter(Field::Radius, "0.01").and(desk.edit(Editor::add)).unwrap();
    desk.take(Some(Kind::Region)).edit(Editor::add).unwrap();
    let (balls, markings) = (desk.balls(), desk.scene().markings);
    assert_eq!((balls.len(), balls[199].radius, markings[199].colour.as_str()), (200, 0.01, "#ff0000"));
    assert!((balls[199].speed() - 2.0).abs() < 1e-3);
}

#[test]
fn a_ramp_in_the_empty_drum_is_said_to_lack_gravity_and_then_friction() {
    let lack = |changes: &[Change]| {
        let mut desk = Desk::empty(changes);
        assert_eq!(parts::what_a_ramp_lacks(&desk.scene()), None);
        desk.take(Some(Kind::Bar)).drag([-0.5, 0.0], [0.5, -0.3]).unwrap();
        parts::what_a_ramp_lacks(&desk.scene()).map(|(key, _)| key)
    };
    let changes = [Change::Gravity(9.81), Change::Friction(0.3), Change::WallFriction(Some(0.0))];
    let lacks = [0, 1, 2, 3].map(|count| lack(&changes[..count]));
    assert_eq!(lacks, [Some(Key::Gravity), Some(Key::Friction), None, Some(Key::WallFriction)]);
}

#[test]
fn a_direction_may_be_typed_before_the_speed() {
    let mut desk = two_balls();
    desk.enter(Field::Direction, "30°").and(desk.enter(Field::Mass, "3")).and(desk.enter(Field::Speed, "2")).unwrap();
    assert!(desk.balls()[1].velocity().distance(dvec2(3f64.sqrt(), 1.0)) < 1e-11);
    desk.enter(Field::Direction, "90").unwrap();
    assert_eq!(desk.balls()[1].vx, 0.0);
}

#[test]
fn labels_and_colours_stay_with_their_balls() {
    let mut desk = two_balls();
    desk.enter(Field::Label, " B ").and(desk.enter(Field::Colour, "F80")).unwrap();
    desk.edit(Editor::copy).unwrap();
    desk.enter(Field::Label, "C").and(desk.enter(Field::Colour, "")).unwrap();
    desk.tap([0.0, 0.0]).and(desk.edit(|editor, editable, _| editor.delete(editable))).unwrap();
    let markings = desk.scene().markings;
    let markings: Vec<_> = markings.iter().map(|marking| (&*marking.label, &*marking.colour)).collect();
    assert_eq!(markings, [("B", "#ff8800"), ("C", "")]);
}

#[test]
fn a_bar_joins_another_and_stops_at_the_wall_of_a_turned_drum() {
    for shape in [Outline::Polygon, Outline::Round] {
        let mut desk = Desk::empty(&[Change::DrumAngle(1.0), Change::Shape(shape), Change::Lifters(3)]);
        desk.take(Some(Kind::Bar)).drag([-0.5, 0.3], [0.0, 0.0]).unwrap();
        desk.enter(Field::X2, "0.033").unwrap();
        desk.drag([0.01, 0.02], [1.1, 0.0]).unwrap();
        let [first, second] = desk.scene().own_obstacles.unwrap()[..] else { panic!("lifters are not among them") };
        assert!(rotation(1.0).rotate(first.from).distance(dvec2(-0.5, 0.3)) < 1e-9, "it is where it was drawn");
        assert!(first.to.distance(second.from) < 1e-11);
        let walls = desk.scene().settings.setup.shape();
        assert!((walls.extent(second.to) - walls.apothem()).abs() < 1e-9);
    }
}

#[test]
fn a_fill_keeps_to_its_region_and_gives_the_count_and_the_speed() {
    let mut desk = two_balls();
    desk.take(Some(Kind::Bar)).drag([-0.6, -0.3], [0.6, -0.4]).unwrap();
    desk.take(Some(Kind::Region)).drag([0.3, 0.2], [-1.1, -1.1]).unwrap();
    desk.enter(Field::Radius, "0.015").and(desk.enter(Field::Speed, "2")).unwrap();
    let too_many = desk.enter(Field::Count, "5000").unwrap_err().message().to_string();
    assert!(too_many.starts_with("The area has room for ") && too_many.contains("not 5,000"), "{too_many}");
    desk.enter(Field::Count, "500").and(desk.edit(Editor::add)).unwrap();
    let balls = desk.balls();
    assert_eq!(balls.len(), 502);
    assert!(balls[2..].iter().all(|ball| ball.x <= 0.285 && ball.y <= 0.185 && (ball.speed() - 2.0).abs() < 1e-3));
    let drift = balls.iter().map(Ball::velocity).sum::<DVec2>() / 500.0;
    assert!(drift.length() < 3.0 * 2.0 / 500f64.sqrt(), "the directions are random");
}

#[test]
fn limits_are_refused_by_name() {
    let refusal = |outcome: Result<(), BadEdit>| outcome.unwrap_err().message().to_string();
    let pegs = vec![Obstacle::peg(dvec2(0.5, 0.0), 0.01); MOST_OBSTACLES];
    let mut desk = Desk::of(Scene { own_obstacles: Some(pegs.into()), ..empty_drum() });
    assert_eq!(refusal(desk.take(Some(Kind::Peg)).tap([0.0, 0.0])), "A scene holds at most 2,000 bars and pegs.");

    let mut desk = two_balls();
    desk.enter(Field::Vx, "150").unwrap();
    assert_eq!(refusal(desk.enter(Field::Vy, "150")), "The speed limit in this drum is 200 m/s.");
    assert!(refusal(desk.enter(Field::Mass, "heavy")).starts_with("Mass must be a number from"));
    desk.take(Some(Kind::Region)).drag([-1.0, -1.0], [1.0, 1.0]).and(desk.enter(Field::Radius, "0.0034")).unwrap();
    assert_eq!(refusal(desk.edit(Editor::add)), "A scene holds at most 50,000 balls.");
}

#[test]
fn the_drum_is_resized_around_its_balls_or_not_at_all() {
    let mut desk = two_balls();
    let before = desk.balls();
    assert!(desk.enter(Field::DrumRadius, "0.5").unwrap_err().message().to_string().contains("from 0.653 to 100 m"));
    for radius in ["0.653", "100"] {
        desk.enter(Field::DrumRadius, radius).unwrap();
        assert_eq!((desk.balls(), desk.scene().settings.setup.drum_radius), (before.clone(), radius.parse().unwrap()));
    }
}

#[test]
fn a_moment_of_every_preset_can_be_edited() {
    for &preset in PRESETS {
        let mut desk = Desk::of(Scene::of(preset));
        desk.run(45);
        let (snapshot, mut balls) = (desk.session.snapshot(), desk.balls());
        let (angle, mut obstacles) = (snapshot.world().drum_angle(), snapshot.world().obstacles().to_vec());
        // A gate keeps the time that it has left.
        obstacles.iter_mut().flat_map(|it| &mut it.until).for_each(|until| *until = tidy(*until - 0.75));
        let mut desk = Desk::of(this_moment(snapshot.scene(), snapshot.world()).scene);
        desk.editor.choose(Some(0));
        balls[0].vx = 0.25;
        desk.enter(Field::Vx, "0.25").unwrap();
        let snapshot = desk.session.snapshot();
        assert!(desk.balls() == balls, "{}", preset.name);
        assert_eq!((snapshot.world().drum_angle(), snapshot.world().obstacles()), (angle, &obstacles[..]));
    }
}

#[test]
fn whatever_is_built_has_no_overlap_and_comes_back_from_a_file() {
    for seed in 0..24 {
        let mut random = Random::new(seed, 0);
        let shape = if seed % 2 == 0 { Outline::Polygon } else { Outline::Round };
        let lifters = Change::Lifters(seed as usize % 3);
        let mut desk = Desk::empty(&[Change::DrumAngle(3.0 * random.signed()), Change::Shape(shape), lifters]);
        desk.viewport.grid = VIEWPORT.grid.filter(|_| seed % 4 < 2);
        for _ in 0..150 {
            let [a, b, c, d, e, f] = [(); 6].map(|()| random.signed());
            let pick = |draw: f64, count: usize| ((draw + 1.0) / 2.0 * count as f64) as usize;
            let fields = Field::of(&desk.part().unwrap_or_default());
            let connectors = [ConnectorKind::Spring, ConnectorKind::Rod, ConnectorKind::String].map(Kind::Connector);
            let tools =
                [&[None], &[Kind::Ball, Kind::Bar, Kind::Peg, Kind::Region].map(Some)[..], &connectors.map(Some)]
                    .concat();
            _ = match pick(a, 10) {
                0 => desk.take(tools[pick(b, tools.len())]).tap([c, d]),
                1 | 2 => desk.drag([b, c], [1.2 * d, 1.2 * e]),
                3 => desk.edit(Editor::add),
                4 => desk.edit(Editor::copy),
                5 => desk.edit(|editor, editable, _| editor.delete(editable)),
                6 => desk.edit(|editor, editable, viewport| {
                    editor.nudge(editable, viewport, DVec2::X * b.signum(), c > 0.0)
                }),
                7 => desk.enter(Field::DrumRadius, &format!("{:.2}", 1.0 + b / 4.0)),
                _ => desk.enter(fields[pick(b, fields.len())], &format!("{f:.2}")),
            };
        }
        let (scene, snapshot) = (desk.scene(), desk.session.snapshot());
        let (balls, setup) = (snapshot.balls(), &scene.settings.setup);
        assert_eq!(fit::check(balls, setup, 1e-6), Ok(()), "seed {seed}");
        assert_eq!(fit::check_obstacles(balls, snapshot.world().boundary(), setup, 1e-6), Ok(()), "seed {seed}");
        assert_eq!(file::read(&file::write(&scene)), Ok(scene), "seed {seed}");
    }
}
