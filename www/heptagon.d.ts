// Types for `window.heptagon`, and for the messages between a host page and an embedded Heptagon.
// Add this file to a TypeScript project; it needs no import. Units are SI, and docs/reference.md gives the ranges.
// The lists of presets, settings and quantities are written by tests/declarations.rs.

declare namespace Heptagon {
  type Auto = number | 'auto';
  type Switch = 'auto' | 'on' | 'off';
  type Preset =
    | 'classic' | 'lively' | 'marbles' | 'drop' | 'projectile' | 'collide' | 'cradle' | 'ballistic'
    | 'roll' | 'block' | 'atwood' | 'orbit' | 'pendulum' | 'spring' | 'resonance' | 'chaos'
    | 'gas' | 'pressure' | 'centrifuge' | 'sand' | 'sort' | 'hourglass' | 'collapse' | 'mill'
    | 'galton';

  /** The settings whose change starts the run again. */
  interface Setup {
    preset: Preset;
    balls: number;
    sides: number;
    drumRadius: number;
    ballRadius: Auto;
    sizeSpread: number;
    drumAngle: number;
    inertia: number;
    seed: number;
    shape: 'polygon' | 'round';
    lifters: number;
    lifterHeight: number;
  }

  /** The settings that may change in mid-run. */
  interface Live {
    rpm: number;
    brake: number;
    gravity: number;
    restitution: number;
    wallRestitution: Auto;
    friction: number;
    drag: number;
    spinDrag: number;
    wallFriction: Auto;
    shearStiffness: Auto;
    overlap: Auto;
    collisionSteps: Auto;
    turnedOver: boolean;
    attraction: number;
    rollingFriction: number;
  }

  /** The settings that only one preset has. */
  interface OfAPreset {
    launchSpeed?: number;
    launchAngle?: number;
    mass1?: number;
    mass2?: number;
    velocity1?: number;
    velocity2?: number;
    offset?: number;
    bulletSpeed?: number;
    bulletMass?: number;
    blockMass?: number;
    push?: number;
    leftMass?: number;
    rightMass?: number;
    orbitSize?: number;
    eccentricity?: number;
    pendulumLength?: number;
    releaseAngle?: number;
    hungMass?: number;
    springConstant?: number;
    drivenStiffness?: number;
    startAngle?: number;
    nudge?: number;
    temperature?: number;
    neck?: number;
    aspect?: number;
    pegRows?: number;
    spout?: number;
  }

  /** The settings that leave the run alone. A list is one text, with commas between its items. */
  interface View {
    paused: boolean;
    speed: number;
    arrows: boolean;
    trails: boolean;
    centreOfMass: boolean;
    forces: Switch;
    colour: 'auto' | 'number' | 'speed' | 'spin' | 'size' | 'start';
    theme: 'auto' | 'light' | 'dark';
    controls: 'full' | 'basic' | 'none' | 'worksheet';
    lab: boolean;
    tab: 'experiment' | 'gallery' | 'build' | 'measure' | 'settings' | 'share';
    theory: boolean;
    momentum: boolean;
    longTrails: boolean;
    grid: boolean;
    zoom: number;
    panX: number;
    panY: number;
    follow: number;
    graph: string;
    graphAgainst: string;
    background: string;
    palette: string;
    labels: string;
    readout: Switch;
    grab: Switch;
    shortcuts: boolean;
    pupil: string;
    forceArrows: boolean;
    chosenTrail: boolean;
    lang: string;
  }

  interface RunSettings extends Setup, Live, OfAPreset {}
  interface Settings extends RunSettings, View {}

  /** Some of `Values`. A number may also be text as a person types it, such as "1,62 m/s²". */
  type Given<Values> = { [Name in keyof Values]?: number extends Values[Name] ? number | string : Values[Name] };

  /** The values of one part at frame 0, by its number: `1.mass`, `obstacle2.y1`, `connector1.length`. */
  type PartValues = Record<
    | `${number}.${keyof Ball | 'height' | 'speed' | 'direction' | 'appliedX' | 'appliedY'}`
    | `obstacle${number}.${keyof Obstacle}`
    | `connector${number}.${'length' | 'stiffness' | 'damping'}`,
    number
  >;
  /** All that can be varied from one run to the next. */
  type Inputs = RunSettings & PartValues;

  interface Ball {
    x: number;
    y: number;
    vx: number;
    vy: number;
    angle: number;
    spin: number;
    radius: number;
    mass: number;
  }

  /** What most balls leave at its default. */
  interface BallExtras {
    /** A constant force, N. */
    appliedX?: number;
    appliedY?: number;
    /** If false, it is a block, which cannot turn. */
    rolls?: boolean;
    /** If true, a ball that it hits stays joined to it. */
    sticky?: boolean;
  }

  /** A scene's ball. Its `number` is ignored, so that the balls of `state()` can be loaded. */
  interface SceneBall extends Partial<Ball>, BallExtras {
    x: number;
    y: number;
    label?: string;
    colour?: string;
    number?: number;
  }

  /** All the points within `radius` of a segment. Without `x2` and `y2` it is a peg. */
  interface Obstacle {
    x1: number;
    y1: number;
    x2?: number;
    y2?: number;
    radius?: number;
    /** The time from which it is gone, s, as a gate that opens. */
    until?: number;
  }

  /** A point of the drum, for a `drumAngle` of 0. It turns with the drum. */
  interface Point {
    x: number;
    y: number;
  }

  /** Joins the ball with the number `from` to another, or to a point. By default its `length` is that of frame 0. */
  type Connector = { from: number; to: number | Point; length?: number } & (
    | { kind: 'spring'; stiffness?: number; damping?: number }
    | { kind: 'rod' }
    | { kind: 'string'; via?: Point[] }
  );

  interface Scene {
    version: number;
    title?: string;
    note?: string;
    settings?: Given<RunSettings> & Given<PartValues>;
    balls?: SceneBall[];
    obstacles?: Obstacle[];
    connectors?: Connector[];
    worksheet?: Worksheet;
  }

  /** One number that a run gives: a quantity, such as `time` or `2.vx`, and how it is taken. */
  interface Result {
    quantity: string;
    take?: 'final' | 'mean' | 'lateMean' | 'max' | 'min' | 'period' | 'firstCollision';
  }

  /** An input, and the range that it is kept to. One that is no number has none. */
  interface InputRange {
    name: keyof Inputs;
    from?: number;
    to?: number;
  }

  interface Worksheet {
    instructions?: string;
    /** The length of each run. */
    seconds?: number;
    inputs?: InputRange[];
    /** `noise` is one standard deviation, in the result's unit. */
    results?: (Result & { noise?: number })[];
    secrets?: Required<InputRange>[];
    /** `answer` is a number or the name of a secret. A question without one is answered in words. */
    questions?: { text: string; answer?: number | keyof Inputs; tolerance?: number; unit?: string }[];
  }

  interface Fit {
    /** From the constant up. Those of a power law y = a xⁿ are a and n. */
    coefficients: number[];
    /** Their standard errors, which are null if there are no more points than coefficients. */
    errors: (number | null)[];
    r2: number | null;
  }

  /** The energy ledger, J. */
  type Energy = Record<'kinetic' | 'rotational' | 'potential' | 'elastic' | 'work' | 'lost', number>;

  interface State {
    paused: boolean;
    /** Why the run has stopped, at the speed limit or for a force that no step could follow, if it has. */
    halted: string | null;
    frame: number;
    steps: number;
    time: number;
    drumAngle: number;
    hash: string;
    energy: Energy;
    balls: (Ball & BallExtras & { number: number })[];
    /** Only in a scene that has some. A length is the present one, from end to end. */
    connectors?: { number: number; kind: Connector['kind']; length: number; tension: number }[];
  }

  /** What theory predicts, beside what was measured. Either is null while it is not known. */
  interface Reading {
    /** Its name for programs. A label may change, and this does not. */
    id: string;
    label: string;
    formula: string;
    unit: string;
    predicted: number | null;
    measured: number | null;
    uncertainty: number | null;
    note: string | null;
    claim: 'within' | 'near' | 'below' | 'above' | null;
    tolerance: number | null;
  }

  interface Experiment {
    about: string;
    readings: Reading[];
    /** Why the theory does not apply to these settings, if it does not. */
    caveat: string | null;
    /** A warning that the balls are so soft that it may bend any result of the run, if they are. */
    softness: string | null;
  }

  /** A quantity of the whole scene. docs/measuring.md defines each. */
  type Quantity =
    | 'time' | 'angle' | 'topSpeed' | 'topSpin' | 'contacts' | 'kinetic' | 'rotational' | 'potential'
    | 'elastic' | 'total' | 'work' | 'lost' | 'balance' | 'momentumX' | 'momentumY' | 'angularMomentum'
    | 'centreX' | 'centreY' | 'floor' | 'rpm' | 'torque' | 'power' | 'pressure' | 'temperature'
    | 'area' | 'overlap' | 'mixing' | 'coordination';

  /** A quantity is null where it has no value, as the centre of mass of no balls has none. */
  type Measures = Record<Quantity, number | null>;

  interface Collision {
    time: number;
    /** The numbers of the one or two balls, in the order of `before` and `after`. */
    balls: number[];
    with: 'ball' | 'wall' | 'obstacle';
    impulse: number;
    lost: number;
    before: Pick<Ball, 'vx' | 'vy' | 'spin'>[];
    after: Pick<Ball, 'vx' | 'vy' | 'spin'>[];
  }

  interface SweepOptions {
    /** How many seeds each combination is run at. They count up from the scene's own. */
    seeds?: number;
    seconds?: number;
    /** The seconds at the start of each run that are left out of means and results. */
    settle?: number;
    results?: Result[];
  }

  interface SweepRow<Value> extends StudyRow {
    value: Value;
  }

  interface StudyRow {
    /** Those that were varied, and the seed. */
    inputs: Partial<Inputs> & { seed: number };
    /** Those that were asked for, and why each that is null is. */
    results?: (number | null)[];
    notes?: (string | null)[];
    readings: Reading[];
    /** Means over the second half of the run, or over all that follows `settle`. */
    means: Measures;
    caveat: string | null;
    halted: string | null;
    /** Why the run could not start. */
    failed: string | null;
    /** The warning that the balls are so soft that it may bend a result. */
    softness: string | null;
    /** That of the run's last state. */
    hash: string | null;
  }

  /** Which frames to export. */
  interface Frames {
    from?: number;
    /** A frame, the present one, or the furthest that the run has been. */
    to?: number | 'now' | 'end';
    every?: number;
  }

  interface Noted {
    /** Whether to say where the balls are so soft that it may bend a result. */
    note?: boolean;
  }

  /** The functions. A bad argument throws an `Error`, and changes nothing. */
  type Api = {
    /** Stops simulated time. */
    pause(): void;
    /** Starts simulated time. */
    resume(): void;
    /** Goes back to frame 0 of the present setup. */
    reset(): void;
    /** Pauses, then simulates this many frames of 1/60 s. */
    advance(frames: number): void;
    /** Pauses, then goes to a frame, earlier or later. */
    seek(frame: number): void;
    /** Stops whatever is running in slices. */
    cancel(): void;
    /** The time, the balls and the energy ledger. */
    state(): State;
    /** The preset's predictions and measurements. */
    experiment(): Experiment;
    /** Every quantity of the whole scene. */
    measure(): Measures;
    /** The latest collisions of up to 100 balls, oldest first. */
    collisions(): Collision[];
    /** A fresh run, on a copy, for each combination of some inputs' values and each seed. */
    sweep(options: SweepOptions & { vary?: { [Name in keyof Inputs]?: Given<Inputs>[Name][] | string }; setting?: undefined }): StudyRow[];
    /** The same for one input. */
    sweep<Name extends keyof Inputs>(options: SweepOptions & { setting: Name; values: Given<Inputs>[Name][]; vary?: undefined }): SweepRow<Inputs[Name]>[];
    /** A fit by least squares. */
    fit(options: { x: number[]; y: number[]; model?: 'line' | 'proportional' | 'parabola' | 'power' }): Fit;
    /** Every setting. */
    settings(): Settings;
    /** Changes some settings: all of them or, if one is refused, none. */
    configure(changes: Given<Settings> & Given<PartValues>): void;
    /** Starts from a scene, staying paused or running. */
    load(scene: Scene): void;
    /** The present setup. */
    save(): Scene & { settings: RunSettings };
    /** A URL that opens the present setup, and the present view if that is asked for. */
    link(options?: { view?: boolean }): string;
    /** The whole product as HTML that opens on the present scene and view. */
    page(): string;
    /** The run as CSV. */
    csv(options?: Frames & Noted & { columns?: string[] | string; decimal?: '.' | ','; floor?: boolean }): string;
    /** The run as extended XYZ. */
    xyz(options?: Frames & Noted): string;
    /** The run's contacts as CSV. */
    contacts(options?: Frames & { decimal?: '.' | ',' }): string;
  };

  /** A message from the host that calls a function. Its `id` comes back with the answer. */
  type Call = { [Name in keyof Api]: { heptagon: Name; id?: unknown; args?: Parameters<Api[Name]> } }[keyof Api];

  /** A message to the host. `Name` narrows a result to that of one function. */
  type Message<Name extends keyof Api = keyof Api> =
    | { heptagon: 'ready' }
    | { heptagon: 'result'; id: unknown; value: ReturnType<Api[Name]> }
    | { heptagon: 'error'; id: unknown; message: string }
    | { heptagon: 'halted'; message: string };
}

/** It is there once the page has started. */
declare var heptagon: Heptagon.Api;
