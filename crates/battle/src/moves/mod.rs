//! What each move does. [`Play::effect`] lists all 354, under the name of the file that holds them.
//!
//! A move's numbers (type, power, accuracy, priority, chance, targets) are in the `dex` crate.

mod added_effects;
mod ailments;
mod calling;
mod copying;
mod delayed;
mod field;
mod fixed_damage;
mod healing;
mod item_moves;
mod multi_hit;
mod multi_turn;
mod power;
mod protection;
mod restriction;
mod sacrifice;
mod stat_moves;
mod support;

use dex::{Move, Type};

use crate::among::among;
use crate::attack::Attack;
use crate::attack::memory::Mark;
use crate::play::{Play, Tried};
use crate::{Boost, Cause, Condition, Failure, SideCondition, Status, Weather};

impl Play<'_> {
    /// The part of a move that comes once, before any of its targets.
    #[inline(always)]
    pub fn prelude(&mut self, attack: &mut Attack) -> Tried {
        if !among!(attack.move_, Move::{Explosion, SelfDestruct, Magnitude, Eruption, WaterSpout}) {
            return Ok(());
        }
        match attack.move_ {
            Move::Explosion | Move::SelfDestruct => return self.explode(attack),
            Move::Magnitude => self.roll_magnitude(attack),
            _ => self.scale_by_health(attack),
        }
        Ok(())
    }

    /// What the move does to one target.
    #[inline(always)]
    pub fn effect(&mut self, a: &mut Attack) -> Tried {
        use Boost::{Accuracy, Attack, Defense, Evasion, SpAttack, SpDefense, Speed};
        use Move::*;
        match a.move_ {
            // Damage and nothing more, unless it is priority, sure aim or keen critical hits.
            Pound | MegaPunch | Scratch | ViceGrip | Cut | WingAttack | Slam | VineWhip
            | MegaKick | HornAttack | Tackle | WaterGun | HydroPump | Peck | DrillPeck
            | Strength | RockThrow | EggBomb | Waterfall | Megahorn | HyperVoice | DragonClaw
            | QuickAttack | MachPunch | ExtremeSpeed | VitalThrow | Swift | FaintAttack
            | ShadowPunch | AerialAce | MagicalLeaf | ShockWave | KarateChop | RazorLeaf
            | Crabhammer | Slash | Aeroblast | CrossChop | AirCutter | LeafBlade | SkyUppercut => {
                self.hit(a)
            }
            // The rest of these two is in `attack/hit.rs` and `turn/switching.rs`.
            FalseSwipe | Pursuit => self.hit(a),

            // added_effects.rs
            FirePunch | Ember | Flamethrower | FireBlast | HeatWave | BlazeKick | FlameWheel
            | SacredFire => self.hit_and_inflict(a, Status::Burn),
            IcePunch | IceBeam | Blizzard | PowderSnow => self.hit_and_inflict(a, Status::Freeze),
            ThunderPunch | BodySlam | ThunderShock | Thunderbolt | Thunder | Lick | ZapCannon
            | Spark | DragonBreath | SecretPower => self.hit_and_inflict(a, Status::Paralysis),
            PoisonSting | Smog | Sludge | SludgeBomb | PoisonTail => {
                self.hit_and_inflict(a, Status::Poison)
            }
            PoisonFang => self.hit_and_inflict(a, Status::BadPoison),
            TriAttack => self.tri_attack(a),
            Psybeam | Confusion | DizzyPunch | DynamicPunch | SignalBeam | WaterPulse => {
                self.hit_and_confuse(a)
            }
            RollingKick | Headbutt | Bite | BoneClub | RockSlide | HyperFang => {
                self.hit_and_flinch(a)
            }
            FakeOut => self.fake_out(a),
            Snore => self.snore(a),
            AuroraBeam => self.hit_and_lower(a, Attack),
            Acid | IronTail | RockSmash | CrushClaw => self.hit_and_lower(a, Defense),
            BubbleBeam | Constrict | Bubble | IcyWind | RockTomb | MudShot => {
                self.hit_and_lower(a, Speed)
            }
            MistBall => self.hit_and_lower(a, SpAttack),
            Psychic | Crunch | ShadowBall | LusterPurge => self.hit_and_lower(a, SpDefense),
            MudSlap | Octazooka | MuddyWater => self.hit_and_lower(a, Accuracy),
            MetalClaw | MeteorMash => self.hit_and_raise(a, &[Attack]),
            SteelWing => self.hit_and_raise(a, &[Defense]),
            AncientPower | SilverWind => {
                self.hit_and_raise(a, &[Attack, Defense, Speed, SpAttack, SpDefense])
            }
            Superpower => self.hit_and_tire(a, &[Attack, Defense], 1),
            Overheat | PsychoBoost => self.hit_and_tire(a, &[SpAttack], 2),
            Rage => self.rage(a),
            PayDay => self.pay_day(a),

            // power.rs
            Flail | Reversal => self.flail(a),
            Eruption | WaterSpout => self.hit(a),
            Return | Frustration => self.hit_by_friendship(a),
            LowKick => self.low_kick(a),
            HiddenPower => self.hidden_power(a),
            WeatherBall => self.weather_ball(a),
            FuryCutter => self.fury_cutter(a),
            Present => self.present(a),
            SpitUp => self.spit_up(a),
            Facade => self.facade(a),
            Revenge => self.revenge(a),
            SmellingSalt => self.smelling_salt(a),
            Stomp | NeedleArm | Astonish | Extrasensory => self.stomp(a),
            Earthquake | Magnitude | Surf | Gust => self.hit(self.doubled_on_hiders(a)),
            Twister => self.hit_and_flinch(self.doubled_on_hiders(a)),

            // fixed_damage.rs
            SonicBoom => self.hit_for(a, 20),
            DragonRage => self.hit_for(a, 40),
            SeismicToss | NightShade => self.hit_for(a, self[a.user].level.into()),
            SuperFang => self.hit_for(a, (self[a.target].hp / 2).max(1)),
            Psywave => self.psywave(a),
            Endeavor => self.endeavor(a),
            Counter | MirrorCoat => self.counter(a),
            Guillotine | HornDrill | Fissure | SheerCold => self.one_hit_knock_out(a),

            // multi_hit.rs
            DoubleSlap | CometPunch | FuryAttack | PinMissile | SpikeCannon | Barrage
            | FurySwipes | BoneRush | ArmThrust | BulletSeed | IcicleSpear | RockBlast => {
                self.hit_two_to_five_times(a)
            }
            DoubleKick | Bonemerang => self.hit_repeatedly(a, 2),
            Twineedle => self.twineedle(a),
            TripleKick => self.triple_kick(a),
            BeatUp => self.beat_up(a),

            // multi_turn.rs, where `winds_up` has the turn before these first ones
            RazorWind | SolarBeam | SkullBash | Fly | Dig | Dive | FocusPunch => self.hit(a),
            SkyAttack => self.hit_and_flinch(a),
            Bounce => self.hit_and_inflict(a, Status::Paralysis),
            HyperBeam | BlastBurn | HydroCannon | FrenzyPlant => self.hit_and_recharge(a),
            Thrash | PetalDance | Outrage => self.rampage(a),
            Uproar => self.uproar(a),
            Rollout | IceBall => self.rollout(a),
            Bide => self.bide(a),

            // sacrifice.rs
            TakeDown | Submission | Struggle => self.hit_with_recoil(a, 4),
            DoubleEdge | VoltTackle => self.hit_with_recoil(a, 3),
            JumpKick | HiJumpKick => self.jump_kick(a),
            SelfDestruct | Explosion => self.hit(a),
            Memento => self.memento(a),
            BellyDrum => self.belly_drum(a),
            Curse => self.curse(a),
            DestinyBond => self.impose(a, Condition::DestinyBond, |user| {
                &mut user.volatile.destiny_bond
            }),
            Grudge => self.impose(a, Condition::Grudge, |user| &mut user.volatile.grudge),

            // healing.rs
            Absorb | MegaDrain | LeechLife | GigaDrain => self.drain(a),
            DreamEater => self.dream_eater(a),
            Recover | SlackOff | SoftBoiled | MilkDrink => self.recover(a, self[a.user].share(2)),
            MorningSun | Synthesis | Moonlight => self.recover_by_weather(a),
            Swallow => self.swallow(a),
            Rest => self.rest(a),
            Refresh => self.refresh(a),
            HealBell | Aromatherapy => self.cure_party(a),
            PainSplit => self.pain_split(a),
            Ingrain => self.impose(a, Condition::Ingrain, |user| &mut user.passable.rooted),
            LeechSeed => self.leech_seed(a),

            // stat_moves.rs
            Meditate | Sharpen | Howl => self.raise(a, &[Attack], 1),
            SwordsDance => self.raise(a, &[Attack], 2),
            Harden | Withdraw => self.raise(a, &[Defense], 1),
            Barrier | AcidArmor | IronDefense => self.raise(a, &[Defense], 2),
            Agility => self.raise(a, &[Speed], 2),
            Growth => self.raise(a, &[SpAttack], 1),
            TailGlow => self.raise(a, &[SpAttack], 2),
            Amnesia => self.raise(a, &[SpDefense], 2),
            DoubleTeam => self.raise(a, &[Evasion], 1),
            BulkUp => self.raise(a, &[Attack, Defense], 1),
            DragonDance => self.raise(a, &[Attack, Speed], 1),
            CalmMind => self.raise(a, &[SpAttack, SpDefense], 1),
            CosmicPower => self.raise(a, &[Defense, SpDefense], 1),
            DefenseCurl => self.defense_curl(a),
            Minimize => self.minimize(a),
            Growl => self.lower(a, Attack, 1),
            Charm | FeatherDance => self.lower(a, Attack, 2),
            TailWhip | Leer => self.lower(a, Defense, 1),
            Screech => self.lower(a, Defense, 2),
            StringShot => self.lower(a, Speed, 1),
            CottonSpore | ScaryFace => self.lower(a, Speed, 2),
            FakeTears | MetalSound => self.lower(a, SpDefense, 2),
            SandAttack | Smokescreen | Kinesis | Flash => self.lower(a, Accuracy, 1),
            SweetScent => self.lower(a, Evasion, 1),
            Tickle => self.tickle(a),
            Haze => self.haze(),
            PsychUp => self.psych_up(a),

            // ailments.rs
            Sing | SleepPowder | Hypnosis | LovelyKiss | Spore | GrassWhistle => {
                self.inflict(a, Status::Sleep)
            }
            PoisonPowder | PoisonGas => self.inflict(a, Status::Poison),
            Toxic => self.inflict(a, Status::BadPoison),
            StunSpore | ThunderWave | Glare => self.inflict(a, Status::Paralysis),
            WillOWisp => self.inflict(a, Status::Burn),
            Supersonic | ConfuseRay | SweetKiss | TeeterDance => self.confuse(a),
            Swagger => self.provoke(a, Attack, 2),
            Flatter => self.provoke(a, SpAttack, 1),
            Attract => self.attract(a),
            Nightmare => self.nightmare(a),

            // restriction.rs
            Bind | Wrap | FireSpin | Clamp | SandTomb | Whirlpool => {
                self.bind(self.doubled_on_hiders(a))
            }
            SpiderWeb | MeanLook | Block => self.corner(a),
            Disable => self.disable(a),
            Encore => self.encore(a),
            Taunt => self.taunt(a),
            Torment => self.torment(a),
            Imprison => self.imprison(a),
            Spite => self.spite(a),

            // protection.rs
            Protect | Detect | Endure => self.brace(a),
            Substitute => self.substitute(a),
            MagicCoat => self.lie_in_wait(a, Condition::MagicCoat, |user| {
                &mut user.this_turn.magic_coat
            }),
            Snatch => self.lie_in_wait(a, Condition::Snatch, |user| &mut user.this_turn.snatching),
            FollowMe => self.follow_me(a),

            // field.rs
            SunnyDay => self.call_weather(a, Weather::Sun),
            RainDance => self.call_weather(a, Weather::Rain),
            Sandstorm => self.call_weather(a, Weather::Sand),
            Hail => self.call_weather(a, Weather::Hail),
            Reflect => self.raise_screen(a, SideCondition::Reflect),
            LightScreen => self.raise_screen(a, SideCondition::LightScreen),
            Mist => self.raise_screen(a, SideCondition::Mist),
            Safeguard => self.raise_screen(a, SideCondition::Safeguard),
            Spikes => self.spikes(a),
            BrickBreak => self.brick_break(a),
            RapidSpin => self.rapid_spin(a),
            MudSport => self.impose(a, Condition::MudSport, |user| &mut user.passable.mud_sport),
            WaterSport => self.impose(a, Condition::WaterSport, |user| {
                &mut user.passable.water_sport
            }),
            Roar | Whirlwind => self.force_switch(a),
            BatonPass => self.baton_pass(a),

            // delayed.rs
            FutureSight | DoomDesire => self.foresee(a),
            Wish => self.wish(a),
            Yawn => self.yawn(a),
            PerishSong => self.perish_song(a),

            // support.rs
            FocusEnergy => self.impose(a, Condition::FocusEnergy, |user| {
                &mut user.passable.focus_energy
            }),
            Charge => self.charge(a),
            Stockpile => self.stockpile(a),
            HelpingHand => self.helping_hand(a),
            MindReader | LockOn => self.lock_on(a),
            Foresight | OdorSleuth => self.identify(a),

            // copying.rs
            Transform => self.transform(a),
            Mimic => self.mimic(a),
            Sketch => self.sketch(a),
            RolePlay => self.role_play(a),
            SkillSwap => self.skill_swap(a),
            Conversion => self.conversion(a),
            Conversion2 => self.conversion_2(a),
            // Every battle is indoors, which also gives Secret Power and Nature Power their effects.
            Camouflage => self.become_type(a, Some(Type::Normal)),

            // item_moves.rs
            Thief | Covet => self.steal(a),
            KnockOff => self.knock_off(a),
            Trick => self.trick(a),
            Recycle => self.recycle(a),

            // calling.rs has put the called move in the place of these.
            Metronome | MirrorMove | SleepTalk | Assist | NaturePower => Err(Failure::Plain),

            // There is no running from a trainer.
            Teleport => Err(Failure::Plain),
            Splash => Err(Failure::NothingHappened),
        }
    }
}

impl Attack {
    fn cause(&self) -> Cause {
        Cause::Move(self.move_)
    }

    /// Fails, though the cartridge goes on as if the move had landed.
    fn fail_unmarked(&mut self, why: Failure) -> Tried {
        self.blow.mark = Some(Mark::Landed);
        Err(why)
    }
}
