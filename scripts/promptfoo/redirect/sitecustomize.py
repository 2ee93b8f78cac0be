"""As node.cjs, for a Python provider that speaks plain HTTP."""
import os
import socket

look_up = socket.getaddrinfo


def stand_in(host, port, *args, **options):
    is_own = host == "127.0.0.1" and int(port) >= 32768
    return look_up("127.0.0.1", port if is_own else int(os.environ["STAND_IN_PORT"]), *args, **options)


socket.getaddrinfo = stand_in
