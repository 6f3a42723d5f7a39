//! The editor, with springs, rods and strings.

#[path = "support/desk.rs"]
mod desk;

use desk::Desk;
use glam::{DVec2, dvec2};
use heptagon::editing::{BadEdit, ConnectorField::*, Editor, Field, Kind, this_moment};
use heptagon::experiments::PRESETS;
use heptagon::layout::sag::hanging_line;
use heptagon::physics::{Connector, ConnectorKind, End, rotation};
use heptagon::scene::{Input, Item, Scene};
use heptagon::session::Command;
use heptagon::settings::Change;

const KINDS: [ConnectorKind; 3] = [ConnectorKind::Spring, ConnectorKind::Rod, ConnectorKind::String];

impl Desk {
    /// An empty drum with a ball at each of some `places`, and the tool for a `kind` of connector.
    fn joining(kind: ConnectorKind, places: &[[f64; 2]], changes: &[Change]) -> Self {
        let mut desk = Self::empty(changes);
        places.iter().for_each(|&place| desk.take(Some(Kind::Ball)).tap(place).unwrap());
        desk.take(Some(Kind::Connector(kind)));
        desk
    }

    fn connectors(&self) -> Vec<Connector> {
        self.session.snapshot().world().connectors().to_vec()
    }

    fn lengths(&self) -> Vec<f64> {
        self.connectors().iter().map(|it| (it.length.unwrap() * 1e9).round() / 1e9).collect()
    }

    fn delete(&mut self) {
        self.edit(|editor, editable, _| editor.delete(editable)).unwrap();
    }
}

#[test]
fn a_drag_joins_a_ball_to_another_or_to_a_point_in_either_direction_in_a_turned_drum() {
    for kind in KINDS {
        let mut desk = Desk::joining(kind, &[[-0.3, 0.0], [0.3, 0.0]], &[Change::DrumAngle(0.7)]);
        desk.drag([-0.27, 0.04], [0.35, -0.02]).unwrap();
        desk.drag([0.3, 0.0], [0.31, 0.49]).unwrap();
        desk.drag([-0.3, -0.5], [-0.3, 0.02]).unwrap();
        let [between, above, below] = &desk.connectors()[..] else { panic!("there are three") };
        assert_eq!(
            (between.kind, between.from, between.to, desk.lengths()),
            (kind, 0, End::Ball(1), vec![0.6, 0.5, 0.5])
        );
        for (connector, from, place) in [(above, 1, dvec2(0.3, 0.5)), (below, 0, dvec2(-0.3, -0.5))] {
            let End::Point(point) = connector.to else { panic!("it ends at a point") };
            assert!(connector.from == from && rotation(0.7).rotate(point).distance(place) < 1e-9, "{connector:?}");
        }
    }
}

#[test]
fn a_tap_or_a_drag_that_joins_nothing_changes_nothing() {
    let mut desk = Desk::joining(ConnectorKind::Rod, &[[0.0, 0.0]], &[]);
    let before = desk.scene();
    assert_eq!(desk.drag([0.4, 0.4], [-0.4, 0.4]), Err(BadEdit::NeedsABall));
    assert_eq!(desk.drag([0.0, 0.0], [0.08, 0.0]), Err(BadEdit::OnOneBall));
    assert_eq!((desk.tap([0.5, 0.0]), desk.part()), (Ok(()), None));
    assert_eq!((desk.tap([0.02, 0.0]), desk.part().unwrap().kind, desk.scene()), (Ok(()), Kind::Ball, before));
}

#[test]
fn moving_a_ball_stretches_a_spring_but_refits_a_rod_or_a_taut_string() {
    for (kind, lengths) in KINDS.into_iter().zip([[0.5, 0.5], [0.8, 0.3], [0.8, 0.3]]) {
        let mut desk = Desk::joining(kind, &[[0.0, 0.0]], &[]);
        desk.drag([0.0, 0.0], [0.0, 0.5]).unwrap();
        desk.take(None).drag([0.0, 0.0], [0.0, -0.3]).unwrap();
        assert_eq!(desk.lengths(), [lengths[0]]);
        desk.drag([0.0, -0.3], [0.0, 0.2]).unwrap();
        assert_eq!(desk.lengths(), [lengths[1]]);
    }
}

#[test]
fn a_slack_string_keeps_its_length_while_that_reaches_and_hangs_at_that_length() {
    let mut desk = Desk::joining(ConnectorKind::String, &[[0.0, 0.0]], &[]);
    desk.drag([0.0, 0.0], [0.0, 0.5]).and(desk.enter(Field::OfConnector(Slack), "20 cm")).unwrap();
    for (from, to, length) in [(0.0, -0.1, 0.7), (-0.1, -0.4, 0.9)] {
        desk.take(None).drag([0.0, from], [0.0, to]).unwrap();
        assert_eq!(desk.lengths(), [length]);
    }
    for end in [dvec2(0.5, 0.0), dvec2(0.0, 0.5), dvec2(-0.3, -0.4), DVec2::ZERO] {
        let line = hanging_line(&[DVec2::ZERO, end], 0.8);
        let length: f64 = line.windows(2).map(|piece| piece[0].distance(piece[1])).sum();
        assert!((length - 0.8).abs() < 1e-3 && line[line.len() / 2].y < end.y / 2.0, "{end}");
    }
}

#[test]
fn a_typed_length_and_angle_place_the_bob_unless_that_is_in_a_wall() {
    let mut desk = Desk::joining(ConnectorKind::String, &[[0.0, 0.0]], &[]);
    desk.drag([0.0, 0.0], [0.0, 0.5]).unwrap();
    desk.enter(Field::OfConnector(Length), "0,8").and(desk.enter(Field::OfConnector(Angle), "30")).unwrap();
    let place = dvec2(0.4, 0.5 - 0.4 * 3.0_f64.sqrt());
    assert!(
        desk.enter(Field::OfConnector(Length), "1.6").is_err() && desk.enter(Field::OfConnector(Angle), "150").is_err()
    );
    assert!(desk.balls()[0].position().distance(place) < 1e-9 && desk.lengths() == [0.8]);
}

#[test]
fn atwoods_machine_is_built_by_dragging_the_string_or_by_typing() {
    for is_typed in [false, true] {
        let mut desk = Desk::joining(ConnectorKind::String, &[[-0.3, 0.0], [0.3, 0.0]], &[Change::Gravity(9.81)]);
        desk.enter(Field::Mass, "3").and(desk.drag([-0.3, 0.0], [0.3, 0.0])).unwrap();
        if is_typed {
            desk.enter(Field::OfConnector(Pulleys), "2").unwrap();
        } else {
            desk.drag([0.0, 0.0], [-0.3, 0.3]).and(desk.drag([0.0, 0.15], [0.3, 0.3])).unwrap();
        }
        assert_eq!(desk.connectors()[0].via, [dvec2(-0.3, 0.3), dvec2(0.3, 0.3)]);
        desk.run(12);
        assert!((desk.balls()[0].vy / (9.81 / 2.0 * 0.2) - 1.0).abs() < 0.005);
    }
}

#[test]
fn the_keyboard_adds_a_connector_and_takes_its_end_to_another_ball_and_off_again() {
    let mut desk = Desk::joining(ConnectorKind::Spring, &[[0.4, 0.5], [0.0, 0.0]], &[]);
    desk.edit(Editor::add).unwrap();
    let mut end_after = |presses: usize, direction| {
        (0..presses)
            .for_each(|_| desk.edit(|editor, editable, view| editor.nudge(editable, view, direction, false)).unwrap());
        desk.connectors()[0].to
    };
    assert_eq!(end_after(0, DVec2::X), End::Point(dvec2(0.0, 0.5)));
    assert_eq!(end_after(3, DVec2::X), End::Ball(0));
    assert_eq!(end_after(1, DVec2::NEG_Y), End::Point(dvec2(0.4, 0.2)));
}

#[test]
fn connectors_are_copied_deleted_and_undone_with_their_balls_and_the_graph_follows() {
    let mut desk = Desk::joining(ConnectorKind::Rod, &[[0.0, 0.0]], &[]);
    desk.drag([0.0, 0.0], [0.0, 0.5]).and(desk.tap([0.0, 0.0])).and(desk.edit(Editor::copy)).unwrap();
    let copy = Connector { length: Some(0.5), ..Connector::new(ConnectorKind::Rod, 1, End::Point(dvec2(0.202, 0.5))) };
    assert_eq!(desk.connectors()[1], copy);
    desk.session.apply(Change::Graph("connector1.length,connector2.tension".into()).into()).unwrap();
    let before = desk.scene();
    desk.tap([0.0, 0.0]).unwrap();
    desk.delete();
    assert_eq!(desk.connectors(), [Connector { from: 0, ..copy }]);
    assert_eq!(desk.session.snapshot().view.graph, "connector1.tension");
    desk.session.apply(Command::SelectPart(Item::Connector, 0)).and(desk.session.apply(Command::Undo)).unwrap();
    let snapshot = desk.session.snapshot();
    assert_eq!((desk.scene(), snapshot.selected_part), (before, Some((Item::Connector, 1))));
    assert_eq!(snapshot.view.graph, "connector1.length,connector2.tension");
}

#[test]
fn a_moment_keeps_its_connectors_lengths_and_its_joined_balls() {
    let mut desk = Desk::joining(ConnectorKind::Spring, &[[-0.3, 0.0], [0.3, 0.0]], &[Change::Rpm(10.0)]);
    desk.enter(Field::Sticky, "true").and(desk.enter(Field::Vx, "-3")).and(desk.drag([0.3, 0.0], [0.3, 0.5])).unwrap();
    desk.run(20);
    let snapshot = desk.session.snapshot();
    let moment = Desk::of(this_moment(snapshot.scene(), snapshot.world()).scene);
    assert_eq!((moment.connectors(), moment.session.snapshot().world().bonds().count()), (desk.connectors(), 1));
}

#[test]
fn a_built_pendulum_or_spring_suggests_the_sweep_that_gives_its_period() {
    let names = [["1.mass", "connector1.length:period"], ["connector1.length", "1.x:period"]];
    for (kind, names) in KINDS.into_iter().zip(names) {
        let mut desk = Desk::joining(kind, &[[0.0, 0.0]], &[Change::Gravity(9.81)]);
        desk.drag([0.0, 0.0], [0.1, 0.5]).and(desk.enter(Field::OfConnector(Length), "0.6")).unwrap();
        let (input, result) = desk.scene().oscillation().unwrap();
        assert_eq!([input.name(), result.name()], names);
        assert!(desk.scene().with_input(Input::named("1.x").unwrap(), &0.3.into()).unwrap().start().is_ok());
    }
}

#[test]
fn copies_of_a_pendulum_are_a_cradle_whose_first_ball_is_dragged_along_its_arc() {
    let mut desk = Desk::joining(ConnectorKind::String, &[[0.0, -0.2]], &[Change::Gravity(9.81)]);
    desk.drag([0.0, -0.2], [0.0, 0.6]).and(desk.take(None).tap([0.0, -0.2])).unwrap();
    desk.edit(Editor::copy).and(desk.edit(Editor::copy)).unwrap();
    desk.drag([0.0, -0.2], [-0.31, -0.11]).unwrap();
    assert_eq!(desk.lengths(), [0.8; 3]);
    let speed = (2.0 * 9.81 * (desk.balls()[0].y + 0.2)).sqrt();
    desk.run(28);
    let [first, middle, last] = desk.balls()[..] else { panic!("there are three balls") };
    assert!(first.speed() + middle.speed() < 0.02 * speed && (last.vx / speed - 1.0).abs() < 0.02, "{last:?}");
}

#[test]
fn a_block_that_is_dragged_to_a_bar_rests_on_it_and_slides_as_the_formula_says() {
    let mut desk = Desk::empty(&[Change::Gravity(9.81), Change::Friction(0.3)]);
    desk.take(Some(Kind::Bar)).drag([-0.6, 0.4], [0.6, -0.5]).and(desk.take(Some(Kind::Ball)).tap([0.3, 0.5])).unwrap();
    desk.enter(Field::Block, "true").and(desk.drag([0.3, 0.5], [-0.3, 0.2])).unwrap();
    desk.run(30);
    assert!((desk.balls()[0].speed() / (0.5 * 9.81 * (0.6 - 0.3 * 0.8)) - 1.0).abs() < 0.002, "{:?}", desk.balls());
    let snapshot = desk.session.snapshot();
    let (_, body) = snapshot.free_body().unwrap();
    assert!((body.normal[0].length() / (0.8 * 9.81) - 1.0).abs() < 1e-3, "{body:?}");
}

#[test]
fn an_experiment_that_has_been_edited_offers_no_control_that_does_nothing() {
    let mut desk = Desk::of(Scene::of(PRESETS.iter().find(|preset| preset.name == "atwood").unwrap()));
    desk.editor.choose(Some(0));
    desk.enter(Field::Mass, "3").unwrap();
    assert_eq!(Vec::from_iter(desk.scene().controls().iter().map(|control| control.input.name())), ["gravity"]);
}
