//! Running one pass over a draft: what each type asks to be changed.

use std::f64::consts::PI;

use worldloom_noise::Lcg;
use worldloom_pack::deeper;

use super::draft::{Age, DraftNode, Request};
use super::node::perpendicular;
use super::passes::{EdgeAction, NodeAction, Pass, Proxy, Share, Spawner, Supplier};
use super::select::{Reader, middle};
use super::{ContentId, METRIC, NO_NODE};
use crate::Point;
use crate::math::clamp;
use crate::math::vector::{Rotation, add, cross, subtract, times};
use crate::positions::{Positions, Query, Window};

/// The side of the cubes for which a `Positions` pass asks, so that its points never depend on the part being made.
pub const CUBE: f64 = 128.0;

pub struct Actor<'a> {
    read: Reader<'a>,
    requests: Vec<Request>,
    next_node: usize,
    /// The age of the next new node.
    age: Vec<u64>,
}

impl<'a> Actor<'a> {
    /// The requests that a pass makes as it visits a box. `number` is its place among the passes.
    pub fn run(read: Reader<'a>, pass: &Pass, number: usize, visited: Window) -> Vec<Request> {
        let (draft, age) = (read.draft, vec![number as u64, 0]);
        let mut actor = Self { read, requests: Vec::new(), next_node: draft.nodes.len(), age };
        let is_visited = |node: &usize| visited.contains(read.position(*node));
        match pass {
            Pass::Positions(positions) => actor.scatter(positions, visited),
            Pass::Manual { nodes, edges } => {
                let added: Vec<_> = nodes.iter().map(|&(at, content)| actor.add_node(at, content)).collect();
                edges.iter().for_each(|ends| actor.ask(Request::AddEdge(ends.map(|end| added[end]))));
            }
            Pass::Nodes(action) => {
                for node in (0..draft.nodes.len()).filter(is_visited) {
                    actor.begin_visit(draft.nodes[node].age.0.iter().copied());
                    actor.on_node(action, node);
                }
            }
            Pass::Edges(action) => {
                let mut edges: Vec<_> = draft.edges.iter().zip(0..).collect();
                edges.sort_unstable();
                for (ends, edge) in edges.into_iter().filter(|(ends, _)| ends.iter().all(is_visited)) {
                    actor.begin_visit(ends.iter().flat_map(|&end| draft.nodes[end].age.0.iter().copied()));
                    actor.on_edge(action, edge);
                }
            }
        }
        actor.requests
    }

    fn begin_visit(&mut self, visited: impl IntoIterator<Item = u64>) {
        self.age.truncate(1);
        self.age.extend(visited.into_iter().chain([0]));
    }

    fn ask(&mut self, request: Request) {
        self.requests.push(request);
        self.read.budget.hold(self.read.draft.nodes.len() + self.read.draft.edges.len() + self.requests.len());
    }

    fn add_node(&mut self, position: Point, content: ContentId) -> usize {
        self.read.budget.spend(self.age.len() as f64);
        self.ask(Request::AddNode(DraftNode { position, content, age: Age(self.age[..].into()) }));
        self.age.last_mut().into_iter().for_each(|made| *made += 1);
        self.next_node += 1;
        self.next_node - 1
    }

    fn scatter(&mut self, positions: &Positions, visited: Window) {
        let along = |axis: usize| (visited.min[axis] / CUBE).floor() as i64..=(visited.max[axis] / CUBE).floor() as i64;
        // Such a provider may look at far more points than it gives.
        let hidden_work = if positions.ignores_window_somewhere() { positions.most_work([CUBE; 3], true) } else { 0.0 };
        let mut points = Vec::new();
        for index in along(0).flat_map(|x| along(1).flat_map(move |y| along(2).map(move |z| [x, y, z]))) {
            let min = index.map(|index| index as f64 * CUBE);
            let cube = Window { min, max: add(min, [CUBE; 3]) };
            let query = Query::new(cube, cube.overlap(&visited));
            let given = self.read.fields.points_at_node(positions, query, &NO_NODE);
            if !self.read.budget.spend(hidden_work + given.len() as f64) || !self.read.budget.hold(points.len()) {
                return;
            }
            points.extend(given.into_iter().filter(|&point| query.wanted.contains(point)));
        }
        points.sort_by_key(|point| point.map(rank));
        for twins in points.chunk_by(|a, b| a == b) {
            self.begin_visit(twins[0].map(rank));
            twins.iter().for_each(|&point| _ = self.add_node(point, ContentId::DEFAULT));
        }
    }

    fn on_node(&mut self, action: &NodeAction, node: usize) {
        let (read @ Reader { draft, .. }, at) = (self.read, self.read.position(node));
        if !read.budget.spend(1.0) {
            return;
        }
        deeper(|| match action {
            NodeAction::Empty => {}
            NodeAction::Content(supplier) => self.ask(Request::SetContent(node, supplier.at(at))),
            NodeAction::Copy(predicate, seeder) => {
                let models = draft.neighbours(node).filter(|&other| read.content_passes(predicate, other));
                let model = pick(models.collect(), 1, seeder.at_decimal(at));
                model.into_iter().for_each(|it| self.ask(Request::SetContent(node, draft.nodes[it].content)));
            }
            NodeAction::Delete => self.ask(Request::DeleteNode(node)),
            NodeAction::Jitter(jitter) => self.ask(Request::SetPosition(node, jitter.apply(at))),
            NodeAction::Move(vector, limit) => {
                let step = read.vector(*vector, at, &draft.graph_node(node));
                if is_shorter(step, *limit) {
                    self.ask(Request::SetPosition(node, add(at, step)));
                }
            }
            NodeAction::Connect { range, selector, cap, seeder } => {
                let is_near = |other| other != node && is_shorter(subtract(read.position(other), at), *range);
                let others = draft.near(Window::at(at).grown(range + 1.0)).take_while(|_| read.budget.spend(1.0));
                let mut others: Vec<_> = others.filter(|&it| is_near(it) && read.node_passes(selector, it)).collect();
                others.sort_by_cached_key(|&other| (draft.nodes[other].key(), other));
                if let Some(cap) = *cap {
                    others = pick(others, cap, seeder.at_decimal(at));
                }
                others.into_iter().for_each(|other| self.ask(Request::AddEdge([node, other])));
            }
            NodeAction::OnNeighbours(share, each) => {
                self.chosen(share, node).into_iter().for_each(|edge| self.on_node(each, draft.other_end(edge, node)));
            }
            NodeAction::OnEdges(share, each) => {
                self.chosen(share, node).into_iter().for_each(|edge| self.on_edge(each, edge));
            }
            NodeAction::If(selector, then) if read.node_passes(selector, node) => self.on_node(then, node),
            NodeAction::If(..) => {}
            NodeAction::Weighted(seeder, choices) => self.on_node(choices.pick(&mut seeder.at_decimal(at)), node),
            NodeAction::Spawn(spawner) => self.spawn(spawner, node),
        });
    }

    fn chosen(&self, share: &Share, node: usize) -> Vec<usize> {
        let draft = self.read.draft;
        let mut edges = draft.incident[node].to_vec();
        if share.ratio >= 1.0 {
            return edges;
        }
        let by_key = |other: usize| (draft.nodes[other].key(), other);
        edges.sort_unstable_by_key(|&edge| by_key(draft.other_end(edge, node)));
        let count = (edges.len() as f64 * share.ratio) as usize;
        pick(edges, count, share.seeder.at_decimal(self.read.position(node)))
    }

    fn spawn(&mut self, spawner: &Spawner, node: usize) {
        let (read, parent) = (self.read, self.read.draft.graph_node(node));
        let offset = read.vector(spawner.offset, parent.position, &parent);
        if !is_shorter(offset, spawner.max_offset)
            || spawner.bounds.is_empty()
            || !read.budget.spend(spawner.positions.most_work(spawner.bounds.size(), true))
        {
            return;
        }
        let centre = add(offset, parent.position);
        let window = spawner.bounds.moved(centre);
        let query = Query { window, wanted: window, anchor: Some(centre) };
        let points = read.fields.points_at_node(&spawner.positions, query, &parent);
        for point in points.into_iter().filter(|&point| window.contains(point)) {
            let child = self.add_node(point, spawner.content.at(point));
            if spawner.joins {
                self.ask(Request::AddEdge([node, child]));
            }
        }
    }

    fn on_edge(&mut self, action: &EdgeAction, edge: usize) {
        let (read, [a, b]) = (self.read, self.read.draft.ends(edge));
        let ends @ [older, younger] = read.draft.edges[edge];
        if !read.budget.spend(1.0) {
            return;
        }
        deeper(|| match action {
            EdgeAction::Empty => {}
            EdgeAction::Delete => self.ask(Request::DeleteEdge(edge)),
            EdgeAction::OnEnds(each) => ends.into_iter().for_each(|end| self.on_node(each, end)),
            EdgeAction::If(selector, then) if read.edge_passes(selector, edge) => self.on_edge(then, edge),
            EdgeAction::If(..) => {}
            EdgeAction::Split(count, content) => {
                let stop = |number| add(a, times(subtract(b, a), f64::from(number) / (f64::from(*count) + 1.0)));
                self.reroute(edge, (1..=*count).take_while(|_| !read.budget.is_spent()).map(stop), content);
            }
            EdgeAction::Proxy(proxy) => {
                let first = self.proxy(proxy, older, b);
                let second = self.proxy(proxy, younger, first.unwrap_or(a));
                if first.or(second).is_some() {
                    self.reroute(edge, first.into_iter().chain(second), &proxy.content);
                }
            }
        });
    }

    /// Replaces an edge with a chain through new nodes.
    fn reroute(&mut self, edge: usize, stops: impl Iterator<Item = Point>, content: &Supplier) {
        let [a, b] = self.read.draft.edges[edge];
        self.ask(Request::DeleteEdge(edge));
        let chain: Vec<_> =
            [a].into_iter().chain(stops.map(|at| self.add_node(at, content.at(at)))).chain([b]).collect();
        chain.windows(2).for_each(|link| self.ask(Request::AddEdge([link[0], link[1]])));
    }

    /// Where the new node beside one end goes, if that is a host.
    fn proxy(&self, proxy: &Proxy, end: usize, other: Point) -> Option<Point> {
        let read = self.read;
        let host = read.node_passes(&proxy.hosts, end).then(|| read.draft.graph_node(end))?;
        let normal = Some(read.vector(proxy.normal, host.position, &host)).filter(|&normal| normal != [0.0; 3]);
        let normal = normal.unwrap_or([0.0, 1.0, 0.0]);
        let [tilt, spin, distance] = [proxy.tilt, proxy.spin, proxy.distance].map(|it| read.value(it, other, &host));

        let turned = |vector: Point, axis, radians| Rotation::new(axis, radians, METRIC).apply(vector);
        let mut hinge = cross(subtract(other, host.position), normal);
        if METRIC.dot(hinge, hinge) == 0.0 {
            let draw = proxy.seeder.at_decimal(middle([host.position, other])).next_f64();
            hinge = turned(perpendicular(normal), normal, draw * PI * 2.0);
        }
        let direction = turned(turned(normal, hinge, -tilt * PI / 180.0), normal, spin * PI / 180.0);
        let step = METRIC.resize(direction, clamp(0.0, distance, proxy.max_distance));
        let at = add(host.position, step);
        at.iter().all(|part| part.is_finite()).then_some(at)
    }
}

fn is_shorter(vector: Point, limit: f64) -> bool {
    METRIC.dot(vector, vector) < limit * limit
}

/// Draws up to `count` of the items, each at most once.
fn pick(mut items: Vec<usize>, count: usize, mut random: Lcg) -> Vec<usize> {
    (0..count.min(items.len())).map(|_| items.swap_remove(random.next_below(items.len() as i32) as usize)).collect()
}

/// A whole number that sorts as the coordinate does, the two zeros being equal.
fn rank(coordinate: f64) -> u64 {
    let bits = (coordinate + 0.0).to_bits();
    if coordinate < 0.0 { !bits } else { bits | 1 << 63 }
}
