//! Plain Java on the library, with no MIDlet around it.

use std::time::Duration;

use candybar_jvm::{Ref, Result, Vm};
use candybar_midp::Services;

use crate::library::Classes;
use crate::natives::Natives;
use crate::peers::Peers;
use crate::suite::Archive;

/// Runs a jar's `static void method()` until no thread can go on, or until `limit` of virtual time
/// has passed, and gives the machine as it then is. What the program prints goes to `services`.
pub fn run_program(
    jar: &Archive,
    class: &str,
    method: &str,
    services: &mut Services,
    limit: Duration,
) -> Result<Vm> {
    let mut vm = Vm::new(Box::new(Classes::new(jar.clone())))?;
    let mut peers = Peers { archive: jar.clone(), ..Peers::default() };
    vm.spawn(Ref::NULL, class, method, "()V")?;
    while let Some(wake) = vm.next_wake().filter(|&wake| wake < limit) {
        vm.run(&mut Natives { services, peers: &mut peers }, wake, limit);
    }
    peers.console.finish(services);
    Ok(vm)
}
