//! Gives the widgets to screen readers, through AccessKit.

use accesskit::{
    Action, ActionData, ActionRequest, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate,
};
use accesskit_winit::{Adapter, WindowEvent as Asked};
use firecrest_core::Fault;
use firecrest_core::ui::Kind;
use firecrest_shell::Shell;
use firecrest_ui::{Gesture, Item};
use std::collections::BTreeMap;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{Icon, Window, WindowAttributes};

/// Above the widgets' ids, which have 32 bits.
const ROOT: u64 = 1 << 32;

pub(crate) type Wake = accesskit_winit::Event;

/// What goes with a window on a desktop.
pub(crate) struct Companion {
    adapter: Adapter,
    published: Option<u32>,
}

impl Companion {
    /// AccessKit must see the window before anyone else does.
    pub fn attributes(attributes: WindowAttributes, shell: &Shell) -> WindowAttributes {
        let icon = crate::icon::of(shell.game().1, 64).and_then(|icon| {
            Icon::from_rgba(firecrest_render::straight(&icon), icon.size.x, icon.size.y).ok()
        });
        attributes.with_window_icon(icon).with_visible(false)
    }

    pub fn new(
        display: &ActiveEventLoop,
        window: &Window,
        proxy: EventLoopProxy<Wake>,
        shell: &mut Shell,
    ) -> Self {
        let adapter = Adapter::with_event_loop_proxy(display, window, proxy);
        name_keys(shell);
        window.set_visible(true);
        Self { adapter, published: None }
    }

    pub fn spawn(work: impl Future<Output = ()> + 'static) {
        pollster::block_on(work);
    }

    /// Here a device always tells of its own loss.
    pub fn has_lost_graphics() -> bool {
        false
    }

    pub fn pointer_scale() -> f32 {
        1.0
    }

    pub fn warn(warning: &str) {
        eprintln!("warning: {warning}");
    }

    /// The program prints the fault as it ends.
    pub fn fail(_: &Fault) {}

    pub fn window_event(&mut self, window: &Window, event: &WindowEvent, shell: &mut Shell) {
        self.adapter.process_event(window, event);
        if *event == WindowEvent::Focused(true) {
            name_keys(shell);
        }
    }

    pub fn wake(&mut self, event: Wake, shell: &mut Shell) -> Result<(), Fault> {
        match event.window_event {
            Asked::InitialTreeRequested => (shell.screen_reader, self.published) = (true, None),
            Asked::AccessibilityDeactivated => shell.screen_reader = false,
            Asked::ActionRequested(request) => {
                _ = gesture(&request).map(|gesture| shell.act(gesture)).transpose()?
            }
        }
        self.after_frame(shell, "")
    }

    pub fn after_frame(&mut self, shell: &mut Shell, _device: &str) -> Result<(), Fault> {
        if shell.screen_reader && self.published.replace(shell.revision()) != Some(shell.revision())
        {
            self.adapter.update_if_active(|| tree(shell));
        }
        Ok(())
    }
}

fn name_keys(shell: &mut Shell) {
    super::layout::letters()
        .into_iter()
        .flatten()
        .for_each(|(key, letter)| shell.name_key(key, letter));
}

fn gesture(request: &ActionRequest) -> Option<Gesture> {
    let id = u32::try_from(request.target_node.0).ok()?;
    Some(match (request.action, &request.data) {
        (Action::Click, _) => Gesture::Activate(id),
        (Action::Focus, _) => Gesture::Focus(id),
        (Action::Increment, _) => Gesture::Nudge(id, 1),
        (Action::Decrement, _) => Gesture::Nudge(id, -1),
        (Action::SetValue, Some(ActionData::NumericValue(value))) => {
            Gesture::Set(id, value.round() as i32)
        }
        _ => return None,
    })
}

fn tree(shell: &Shell) -> TreeUpdate {
    let (outline, mut root) = (shell.outline(), Node::new(Role::Window));
    root.set_label(shell.title());
    root.set_language(shell.language());
    let mut nodes: BTreeMap<u64, Node> = [(ROOT, root)].into();
    let mut add = |parent: u64, id: u64, node: Node| {
        if nodes.insert(id, node).is_none() {
            nodes.entry(parent).and_modify(|parent| parent.push_child(NodeId(id)));
        }
    };
    outline
        .iter()
        .for_each(|item| add(item.parent.map_or(ROOT, u64::from), item.id.into(), node(item)));
    // Each has an id of its own, so that the same words are announced again.
    let (count, text) = shell.hud().announcement();
    if count > 0 {
        let mut announcement = Node::new(Role::Label);
        announcement.set_value(text);
        announcement.set_live(Live::Polite);
        add(ROOT, ROOT + u64::from(count), announcement);
    }
    TreeUpdate {
        nodes: nodes.into_iter().map(|(id, node)| (NodeId(id), node)).collect(),
        tree: Some(TreeInfo::new(NodeId(ROOT))),
        tree_id: TreeId::ROOT,
        focus: NodeId(outline.iter().find(|item| item.focused).map_or(ROOT, |item| item.id.into())),
    }
}

fn node(item: &Item) -> Node {
    let mut node = Node::new(match item.kind {
        Kind::Label | Kind::Note => Role::Label,
        Kind::Heading => Role::Heading,
        Kind::Picture => Role::Image,
        Kind::Bar(_) => Role::ProgressIndicator,
        // Both open something or change with each press, and say their value in their name.
        Kind::Button | Kind::Card | Kind::Entry | Kind::Choice { .. } => Role::Button,
        Kind::Toggle(_) => Role::Switch,
        Kind::Slider { .. } => Role::Slider,
        Kind::Menu => Role::Dialog,
        Kind::Tab => Role::Tab,
        Kind::Tabs => Role::TabList,
        Kind::Page => Role::TabPanel,
        Kind::Panel | Kind::List => Role::Group,
        Kind::Column | Kind::Row | Kind::Grid(_) => Role::GenericContainer,
    });
    let [min, max] =
        [item.area.min, item.area.max].map(|corner| (f64::from(corner.x), f64::from(corner.y)));
    node.set_bounds(accesskit::Rect::from_points(min, max));
    match item.kind {
        Kind::Label | Kind::Note => node.set_value(item.full_name()),
        _ => node.set_label(item.full_name()),
    }
    if let Some((value, min, max)) = item.range() {
        node.set_numeric_value(value);
        node.set_min_numeric_value(min);
        node.set_max_numeric_value(max);
        node.set_value(item.detail.as_str());
    }
    if let Kind::Toggle(on) = item.kind {
        node.set_toggled(on.into());
    }
    if item.kind == Kind::Tab || item.selected {
        node.set_selected(item.selected);
    }
    if !item.enabled {
        node.set_disabled();
    } else if item.kind.is_control() || item.focused {
        let steps = matches!(item.kind, Kind::Slider { .. }).then_some([
            Action::Increment,
            Action::Decrement,
            Action::SetValue,
        ]);
        [Action::Focus, Action::Click]
            .into_iter()
            .chain(steps.into_iter().flatten())
            .for_each(|action| node.add_action(action));
    }
    node
}
