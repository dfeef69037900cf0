//! How the scene, the fog and the camera catch up with the game, a tick's worth of work at a time.

use super::World;
use crate::simulation::camera::Camera;
use crate::simulation::{Fog, corner_of};

/// The largest radius whose sight fits in the tick that loads a level.
const SHORT_SIGHT: u8 = 4;

fn count(changes: &mut u32, changed: bool) {
    *changes = changes.wrapping_add(changed.into());
}

impl World {
    /// Lets 25 ms pass. It comes before the tick's actions.
    pub fn tick(&mut self) {
        self.age = self.age.wrapping_add(1);
        count(&mut self.revision.anything, self.scene.scenery.tick());
        if self.is_resuming {
            self.go_on_resuming();
        } else if self.is_stirring {
            self.stir();
        }
    }

    /// Whether the next tick goes to working out what an explorer sees.
    #[inline(never)]
    pub fn is_about_to_look(&self) -> bool {
        let is_behind = |fog: &Fog| fog.is_behind(self.state());
        self.is_fog_late && !self.is_resuming && self.fog().is_some_and(is_behind)
    }

    /// Sets the scene for the history's state, as if nothing had come before.
    #[inline(never)]
    pub(super) fn begin(&mut self) {
        let (level, state) = (self.stage.level(), self.history.state());
        self.scene.show(&level, state, false);
        self.scene.scenery.begin();
        if level.fog() > 0 {
            self.fog.cover();
            // Where that is quick, the first picture already shows the explorer's surroundings.
            if level.is_classic() && level.fog() <= SHORT_SIGHT {
                self.fog.lift(&level, state);
            }
        }
        self.camera = Camera::on(corner_of(state.explorer()));
        (self.age, self.is_resuming) = (0, false);
        (self.is_stirring, self.is_fog_late) = (true, true);
        count(&mut self.revision.level, true);
        count(&mut self.revision.anything, true);
    }

    /// Sets the scene moving toward the history's state.
    #[inline(never)]
    pub(super) fn show(&mut self) {
        if self.is_resuming {
            return self.begin();
        }
        // Two actions in one tick must not skip what the first one showed.
        while self.lift_fog() {}
        self.scene
            .show(&self.stage.level(), self.history.state(), true);
        self.is_fog_late = true;
        count(&mut self.revision.state, true);
        self.aim(false);
    }

    /// The tick that first draws a saved game has no time to replay any of it.
    #[inline(never)]
    fn go_on_resuming(&mut self) {
        let level = self.stage.level();
        if !self.history.is_replaying() {
            self.begin();
        } else {
            _ = self.history.work(&level);
        }
    }

    /// Gives the camera a new target, and its first move at once, so that a key is seen to act.
    #[inline(never)]
    pub(super) fn aim(&mut self, is_looking: bool) {
        (self.camera.is_looking, self.is_stirring) = (is_looking, true);
        self.follow();
        count(&mut self.revision.view, true);
        count(&mut self.revision.anything, true);
    }

    /// Does a tick's share of the fog's work, and says whether there was any.
    #[inline(never)]
    fn lift_fog(&mut self) -> bool {
        self.is_fog_late = self.is_fog_late && {
            let level = self.stage.level();
            level.fog() > 0 && self.fog.lift(&level, self.scene.state())
        };
        self.is_fog_late
    }

    /// Moves the camera for one tick, and says whether it moved.
    #[inline(never)]
    fn follow(&mut self) -> bool {
        let target = self
            .cursor()
            .map_or(self.scene.explorer().position(), corner_of);
        self.camera.follow(target)
    }

    /// Lets a tick pass for whatever the last action set moving.
    #[inline(never)]
    fn stir(&mut self) {
        let motion = self.scene.tick();
        let lifted = self.lift_fog();
        let moved = self.follow() | motion.doors | motion.units | lifted;
        count(&mut self.revision.state, lifted);
        self.is_stirring = moved || motion.unfinished;
        count(&mut self.revision.view, motion.doors | lifted);
        count(&mut self.revision.units, motion.units);
        count(&mut self.revision.anything, moved);
    }
}
