//! A player who speaks to the room as its page does.

use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

/// Only a bound on hanging.
pub const PATIENCE: Duration = Duration::from_secs(90);

#[derive(Clone)]
pub struct Door {
    pub address: SocketAddr,
    pub code: String,
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    pub screen: Value,
    pub token: Value,
    sent: u64,
}

impl Door {
    pub fn at(url: &str) -> Self {
        let (address, code) = url.trim().trim_start_matches("http://").split_once('/').unwrap();
        let address: SocketAddr = address.parse().unwrap();
        assert!(address.ip().is_loopback());
        Self { address, code: code.into() }
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).and(stream.set_nodelay(true)).unwrap();
        stream
    }

    pub fn connect(&self) -> Client {
        let mut request =
            format!("ws://{}/room/socket", self.address).into_client_request().unwrap();
        request.headers_mut().insert("Origin", format!("http://{}", self.address).parse().unwrap());
        let socket = tungstenite::client(request, self.stream()).unwrap().0;
        Client { socket, screen: Value::Null, token: Value::Null, sent: 0 }
    }

    pub fn join(&self, name: &str) -> Client {
        let mut client = self.connect();
        client.token = client.ask(json!({"type": "hello", "code": self.code}))["token"].clone();
        assert_eq!(client.ask(json!({"type": "join", "name": name}))["screen"], "seat");
        client
    }

    /// Drops the client's connection, and takes its seat on a new one.
    pub fn rejoin(&self, client: Client) -> Client {
        let token = client.token.clone();
        drop(client);
        let mut client = Client { token: token.clone(), ..self.connect() };
        client.ask(json!({"type": "hello", "code": self.code, "token": token, "insists": true}));
        client
    }
}

impl Client {
    pub fn send(&mut self, request: Value) {
        self.socket.send(Message::text(request.to_string())).unwrap();
        self.sent += 1;
    }

    #[track_caller]
    pub fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> &Value {
        while !is_wanted(&self.screen) {
            match self.socket.read() {
                Ok(Message::Text(text)) => self.screen = serde_json::from_str(&text).unwrap(),
                Ok(_) => {}
                Err(error) => panic!("{error}, after {}", self.screen),
            }
        }
        &self.screen
    }

    pub fn ask(&mut self, request: Value) -> &Value {
        self.send(request);
        let sent = self.sent;
        self.wait_for(|screen| screen["heard"] == sent || screen["screen"] == "farewell")
    }

    /// Waits for cards, and returns a request for each step that makes 24 from them as dealt.
    pub fn steps(&mut self) -> Vec<Value> {
        let table = &self.wait_for(|screen| screen["table"].is_object())["table"];
        let moves = winning_moves(table);
        let request =
            |count| json!({"type": "play", "turn": table["turn"], "moves": moves[..count]});
        (1..=moves.len()).map(request).collect()
    }

    /// A request for a lesson's screen as it stands.
    pub fn tap(&self, tap: Value) -> Value {
        let turn = &self.screen["lesson"]["turn"];
        json!({"type": "tap", "turn": turn, "moves": [], "selection": {}, "tap": tap})
    }

    pub fn solve(&mut self) {
        let answer = self.steps().pop().unwrap();
        self.ask(answer);
    }
}

/// For cards as they were dealt, under rules that allow every step.
pub fn winning_moves(table: &Value) -> Vec<Value> {
    let number = |card: &Value| card.as_str()?.parse().ok();
    let cards = table["cards"].as_array().unwrap().iter().map(number).collect();
    search(cards, number(&table["target"]).unwrap()).unwrap()
}

fn search(values: Vec<Option<f64>>, target: f64) -> Option<Vec<Value>> {
    let cards: Vec<_> =
        (0..).zip(&values).filter_map(|(place, value)| Some((place, (*value)?))).collect();
    if let [(_, last)] = cards[..] {
        return ((last - target).abs() < 1e-9).then(Vec::new);
    }
    for &(left, a) in &cards {
        for &(right, b) in cards.iter().filter(|card| card.0 != left) {
            let results =
                [("add", a + b), ("subtract", a - b), ("multiply", a * b), ("divide", a / b)];
            for (operator, made) in results.into_iter().filter(|result| result.1.abs() < 1e9) {
                let mut next = values.clone();
                (next[left], next[right]) = (None, Some(made));
                if let Some(rest) = search(next, target) {
                    let first = json!({"left": left, "operator": operator, "right": right});
                    return Some([vec![first], rest].concat());
                }
            }
        }
    }
    None
}
