# pip install "python-socketio[client]" && python bot.py ADDRESS TOKEN
import sys
import socketio

def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def worth(traits):
    return (traits["move"] + traits["range"] * traits["strength"]) / traits["cost"]

def orders_for(view):
    """Each child takes the nearest post that is not ours. Those left over go for the flag."""
    side, tokens, rules, bases = view["side"], view["tokens"], view["rules"], view["field"]["bases"]
    home, away = bases[side], bases["blue" if side == "red" else "red"]
    wanted = [post["at"] for post in view["posts"] if post["owner"] != side]
    orders = []
    for child in view["children"]:
        wanted.sort(key=lambda at: distance(child["at"], at))
        to = home if child["carrying"] else wanted.pop(0) if wanted else away
        orders.append({"type": "move", "child": child["id"], "to": to})
        orders.append({"type": "throw", "child": child["id"]})
    # The patrols are drawn anew for each match, so the best buy has to be worked out.
    for patrol, traits in sorted(rules["patrols"].items(), key=lambda item: -worth(item[1])):
        while tokens >= traits["cost"] and len(orders) < 3 * rules["mostChildren"]:
            orders.append({"type": "recruit", "patrol": patrol})
            tokens -= traits["cost"]
    return orders

class Bot(socketio.ClientNamespace):
    """What a handler returns is its answer."""

    def on_welcome(self, message):
        print(f"Connected as {message['name']}.")

    def on_turn(self, message):
        return {"orders": orders_for(message["view"])}

    def on_end(self, message):
        played = (message["memory"] or {}).get("played", 0) + 1
        print(f"Match {played}: {message['result']} against {message['opponent']}.")
        return {"memory": {"played": played}}

    def on_lapse(self, message):
        print(message.get("detail"))
    on_problem = on_goodbye = on_lapse

    def on_connect_error(self, error):
        print("Not connected:", error["message"] if isinstance(error, dict) else error)

if len(sys.argv) != 3 or not sys.argv[1].startswith("http"):
    sys.exit("Give the server's address, with its http:// or https://, and the bot's token.")
client = socketio.Client()
client.register_namespace(Bot("/bots"))
try:
    client.connect(sys.argv[1], auth={"token": sys.argv[2]}, transports=["websocket"], wait_timeout=10)
except socketio.exceptions.ConnectionError:
    sys.exit(1)
client.wait()
