//! Reads the accessibility tree over D-Bus, as a screen reader does.

#[path = "census.rs"]
mod census;

use std::cell::RefCell;
use std::collections::HashMap;

use gtk::gio::{self, DBusCallFlags, DBusConnection, DBusConnectionFlags};
use gtk::glib::MainContext;
use gtk::glib::Variant;
use gtk::glib::variant::ObjectPath;

use self::census::{Census, Swaps};

const CACHE: &str = "org.a11y.atspi.Cache";
const CACHE_PATH: &str = "/org/a11y/atspi/cache";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const STATE_FOCUSED: u32 = 1 << 12;
const STATE_SENSITIVE: u32 = 1 << 24;
const WINDOW_COORDINATES: u32 = 1;

/// An object's owner on the bus, and its path.
pub type Address = (String, ObjectPath);

#[derive(Clone, Debug)]
pub struct Node {
    pub address: Address,
    pub role: String,
    pub name: String,
    /// Whether it lies inside a dialog.
    pub in_dialog: bool,
    /// The scrolled views that it lies in, from the outermost.
    pub scrolled_by: Vec<Address>,
}

/// A rectangle in the window's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn right(&self) -> i32 {
        self.left + self.width
    }

    pub fn bottom(&self) -> i32 {
        self.top + self.height
    }

    /// Whether another lies between its left and its right.
    pub fn spans(&self, other: &Self) -> bool {
        self.left <= other.left && other.right() <= self.right()
    }

    pub fn holds(&self, other: &Self) -> bool {
        self.spans(other) && self.top <= other.top && other.bottom() <= self.bottom()
    }
}

impl Node {
    /// Whether it is there to be pressed or typed in.
    pub fn is_control(&self) -> bool {
        ["button", "checkbox", "text"].iter().any(|role| self.role.ends_with(role))
    }

    /// Whether it is a control that a screen reader could call by nothing but its class.
    pub fn is_nameless_control(&self) -> bool {
        let roles = ["button", "check box", "menu item", "text", "progress bar", "list", "image"];
        let is_class =
            ["Gtk", "Adw", "Recreo", "Damas", "Snake", "Apocalipsis"].iter().any(|prefix| {
                self.name
                    .strip_prefix(prefix)
                    .is_some_and(|rest| rest.starts_with(char::is_uppercase))
            });
        roles.iter().any(|role| self.role.ends_with(role)) && (is_class || self.name.is_empty())
    }
}

pub struct Tree {
    bus: DBusConnection,
    /// Each object that was there last time.
    known: RefCell<HashMap<Address, Object>>,
    swaps: Swaps,
}

/// What an object says of itself.
struct Object {
    role: String,
    name: String,
    children: Vec<Address>,
}

/// Adds some siblings and all that lies under them to a list, parents first.
fn list(
    siblings: &[Address],
    in_dialog: bool,
    scrolled_by: &[Address],
    objects: &HashMap<Address, Object>,
    nodes: &mut Vec<Node>,
) {
    for address in siblings {
        let Object { role, name, children, .. } = &objects[address];
        let in_dialog = in_dialog || role == "dialog";
        let mut scrolled_by = scrolled_by.to_vec();
        nodes.push(Node {
            address: address.clone(),
            role: role.clone(),
            name: name.clone(),
            in_dialog,
            scrolled_by: scrolled_by.clone(),
        });
        // GTK 4.8 gives a scrolled view no role of its own.
        if children.iter().any(|child| objects[child].role == "scroll bar") {
            scrolled_by.push(address.clone());
        }
        list(children, in_dialog, &scrolled_by, objects, nodes);
    }
}

fn connect(address: &str) -> DBusConnection {
    let flags =
        DBusConnectionFlags::AUTHENTICATION_CLIENT | DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
    DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE).unwrap()
}

fn call(
    bus: &DBusConnection,
    (owner, path): (&str, &str),
    interface: &str,
    method: &str,
    arguments: Option<Variant>,
) -> Option<Variant> {
    let flags = DBusCallFlags::NONE;
    let never = gio::Cancellable::NONE;
    let reply = bus.call_sync(
        Some(owner),
        path,
        interface,
        method,
        arguments.as_ref(),
        None,
        flags,
        -1,
        never,
    );
    reply.ok().map(|reply| reply.child_value(0))
}

impl Tree {
    /// Starts the accessibility bus of a session, and joins it.
    pub fn of_session(address: &str) -> Self {
        let reply = call(
            &connect(address),
            ("org.a11y.Bus", "/org/a11y/bus"),
            "org.a11y.Bus",
            "GetAddress",
            None,
        );
        let bus = connect(reply.unwrap().str().unwrap());
        Self { swaps: Swaps::on(&bus), bus, known: RefCell::default() }
    }

    /// An object may vanish at any moment, and then gives no answer.
    fn ask(
        &self,
        (owner, path): &Address,
        interface: &str,
        method: &str,
        arguments: Option<Variant>,
    ) -> Option<Variant> {
        call(&self.bus, (owner, path), interface, method, arguments)
    }

    /// Every object of every program, parents first, unless the tree changed while it was read.
    pub fn nodes(&self) -> Option<Vec<Node>> {
        let root = ObjectPath::try_from("/org/a11y/atspi/accessible/root").unwrap();
        let root = ("org.a11y.atspi.Registry".to_owned(), root);
        let programs: Vec<Address> = self.ask(&root, ACCESSIBLE, "GetChildren", None)?.get()?;
        let mut census = Census::default();
        for (owner, _) in &programs {
            census.add(&call(&self.bus, (owner, CACHE_PATH), CACHE, "GetItems", None)?);
        }
        for parent in self.swaps.take() {
            self.known.borrow_mut().remove(&parent);
        }
        let mut objects = HashMap::new();
        let mut generation = programs.clone();
        while !generation.is_empty() {
            let read = self.read(&generation, &census)?;
            let children = read.iter().flat_map(|object| object.children.clone()).collect();
            objects.extend(std::mem::replace(&mut generation, children).into_iter().zip(read));
        }
        let mut nodes = Vec::new();
        list(&programs, false, &[], &objects, &mut nodes);
        self.known.replace(objects);
        Some(nodes)
    }

    /// Asks many objects at once for whatever neither the census nor the last reading tells.
    fn read(&self, addresses: &[Address], census: &Census) -> Option<Vec<Object>> {
        let context = MainContext::new();
        let known = self.known.borrow();
        context.block_on(async {
            let ask = |(owner, path): &Address, interface, method, arguments: Option<Variant>| {
                let (owner, arguments, flags) =
                    (Some(owner.as_str()), arguments.as_ref(), DBusCallFlags::NONE);
                let reply = self
                    .bus
                    .call_future(owner, path, interface, method, arguments, None, flags, -1);
                let reply = context.spawn_local(reply);
                async { Some(reply.await.ok()?.ok()?.child_value(0)) }
            };
            let questions = addresses.iter().map(|address| {
                let before = known.get(address);
                let role = before.map(|object| object.role.clone());
                let children = before
                    .filter(|object| census.confirms(address, &object.children))
                    .map(|object| object.children.clone());
                let name = census.name(address);
                let property = || Some((ACCESSIBLE, "Name").into());
                (
                    role.ok_or_else(|| ask(address, ACCESSIBLE, "GetRoleName", None)),
                    name.ok_or_else(|| ask(address, PROPERTIES, "Get", property())),
                    children.ok_or_else(|| ask(address, ACCESSIBLE, "GetChildren", None)),
                )
            });
            let mut objects = Vec::new();
            for (role, name, children) in questions.collect::<Vec<_>>() {
                let object = async {
                    let role = match role {
                        Ok(known) => known,
                        Err(asked) => asked.await?.get()?,
                    };
                    let name = match name {
                        Ok(known) => known,
                        Err(asked) => asked.await?.as_variant()?.get()?,
                    };
                    let children = match children {
                        Ok(known) => known,
                        Err(asked) => asked.await?.get()?,
                    };
                    Some(Object { role, name, children })
                };
                objects.push(object.await);
            }
            objects.into_iter().collect()
        })
    }

    fn property(&self, address: &Address, name: &str) -> Option<String> {
        let arguments = Some((ACCESSIBLE, name).into());
        self.ask(address, PROPERTIES, "Get", arguments)?.as_variant()?.get()
    }

    pub fn description(&self, node: &Node) -> Option<String> {
        self.property(&node.address, "Description")
    }

    fn has_state(&self, node: &Node, state: u32) -> bool {
        let states = self
            .ask(&node.address, ACCESSIBLE, "GetState", None)
            .and_then(|states| states.get::<Vec<u32>>());
        states.is_some_and(|states| states[0] & state != 0)
    }

    pub fn is_sensitive(&self, node: &Node) -> bool {
        self.has_state(node, STATE_SENSITIVE)
    }

    pub fn is_focused(&self, node: &Node) -> bool {
        self.has_state(node, STATE_FOCUSED)
    }

    /// Where an object lies, which is outside the window if it has been scrolled far enough.
    pub fn area(&self, address: &Address) -> Option<Area> {
        let arguments = Some((WINDOW_COORDINATES,).into());
        let (left, top, width, height) =
            self.ask(address, "org.a11y.atspi.Component", "GetExtents", arguments)?.get()?;
        Some(Area { left, top, width, height })
    }

    /// Left, top, width and height within the window, once it has been laid out.
    pub fn bounds(&self, node: &Node) -> Option<(i32, i32, i32, i32)> {
        let Area { left, top, width, height } = self.area(&node.address)?;
        let is_placed = left >= 0 && top >= 0 && (left, top) != (0, 0);
        (is_placed && width > 0 && height > 0).then_some((left, top, width, height))
    }
}
