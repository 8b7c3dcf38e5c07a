//! The exports are in the crate's `src/web/`. Naming the crate is enough to link them.

use lab as _;
