//! The numbers of the rules.

crate::tuning! {
    /// Retroburn's tuning. The fields under "Sites" act from the next site.
    pub struct RetroburnTuning {
        "Flight" {
            /// How hard the ground pulls, before each world's own factor.
            gravity: f64 = 1.62, "m/s²", 0.2..=10.0;
            /// A factor on every world's wind.
            wind: f64 = 1.0, "", 0.0..=5.0;
            /// How hard the engine pushes at full throttle.
            thrust: f64 = 4.5, "m/s²", 0.0..=30.0;
            /// How fast the craft turns at full stick.
            turn_rate: f64 = 60.0, "°/s", 10.0..=360.0;
        }
        "Fuel" {
            /// What the tank holds at each launch.
            tank: f64 = 240.0, "fuel", 0.0..=2000.0;
            /// What the engine burns at full throttle.
            burn_rate: f64 = 6.0, "fuel/s", 0.5..=60.0;
            /// The level at which the warning sounds.
            low_fuel: f64 = 48.0, "fuel", 0.0..=2000.0;
        }
        "Landing" {
            /// A landing is safe under this speed down.
            safe_descent: f64 = 2.0, "m/s", 0.1..=20.0;
            /// A landing is safe under this speed sideways.
            safe_drift: f64 = 1.2, "m/s", 0.1..=20.0;
            /// A landing is safe under this angle from upright.
            safe_tilt: f64 = 10.0, "°", 1.0..=45.0;
        }
        "Score" {
            /// For any safe landing.
            arrival_points: u32 = 250, "points", 0..=10000;
            /// For touching at no speed down, falling to nothing at the limit.
            gentle_points: u32 = 350, "points", 0..=10000;
            /// For touching upright, falling to nothing at the limit.
            level_points: u32 = 150, "points", 0..=10000;
            /// For each whole unit of fuel left.
            fuel_points: u32 = 4, "points", 0..=100;
        }
        "Sites" {
            /// How much wider than the craft's feet the first site's wide pad is.
            wide_room: f64 = 19.0, "m", 0.5..=30.0;
            /// The same for the middle pad.
            middle_room: f64 = 10.0, "m", 0.5..=30.0;
            /// The same for the narrow pad.
            narrow_room: f64 = 5.0, "m", 0.5..=30.0;
            /// What the wide pad multiplies a landing's points by.
            wide_multiplier: u32 = 1, "times", 1..=20;
            /// What the middle pad multiplies them by.
            middle_multiplier: u32 = 3, "times", 1..=20;
            /// What the narrow pad multiplies them by.
            narrow_multiplier: u32 = 5, "times", 1..=20;
            /// The share of its room that every pad loses from one site to the next.
            pad_shrink: f64 = 0.2, "", 0.0..=0.5;
            /// The share of their first strength that wind and drift gain at each site.
            growth: f64 = 0.08, "", 0.0..=0.5;
            /// The height of the feet at launch; raised if the peaks come near it.
            start_height: f64 = 100.0, "m", 40.0..=300.0;
            /// The most sideways speed at launch on the first site.
            start_drift: f64 = 3.0, "m/s", 0.0..=15.0;
            /// How far above its launch the craft is out of range.
            headroom: f64 = 50.0, "m", 10.0..=500.0;
            /// How far beyond either side of the site the craft is out of range.
            sideroom: f64 = 20.0, "m", 0.0..=100.0;
        }
        "Game" {
            /// Craft at the start, with the one in flight.
            craft: u32 = 3, "craft", 1..=9, at_start;
            /// Landings on a world before the next; the last world goes on for ever.
            sites_per_world: u32 = 2, "sites", 1..=20, at_start;
            /// The pause after a landing.
            landing_pause: f64 = 3.0, "s", 0.1..=10.0;
            /// The pause after a crash.
            crash_pause: f64 = 3.0, "s", 0.1..=10.0;
        }
    }
}
