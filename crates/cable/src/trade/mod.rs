//! A real trade, in the order of steps that cannot lose a Pokémon. `docs/trading.md` gives it.

mod broker;
mod evolution;
mod homecoming;
mod pending;

pub use broker::{Broker, Line, Task, Wait};
pub use pending::{Outcome, Pending};
