"""An SMTP server on loopback that prints each message as a line of JSON, as a mail reader parses it.

With a certificate and its key for arguments, it wants STARTTLS and the password "secret".
The mailbox "busy" is put off once, and "nobody" is refused.
"""
import asyncio
import email
import email.policy
import json
import ssl
import sys

from aiosmtpd.smtp import SMTP, AuthResult


class Mailroom:
    put_off = False

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody@"):
            return "550 No such mailbox"
        if address.startswith("busy@") and not self.put_off:
            self.put_off = True
            return "451 Try again later"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        read = {"to": envelope.rcpt_tos, "headers": dict(message), "text": message.get_content()}
        print(json.dumps(read), flush=True)
        return "250 OK"


def guard(certificate=None, key=None):
    if not certificate:
        return {}
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    return {
        "tls_context": context,
        "require_starttls": True,
        "auth_required": True,
        "authenticator": lambda *given: AuthResult(success=given[-1].password == b"secret", handled=False),
    }


async def main():
    loop, mailroom, options = asyncio.get_running_loop(), Mailroom(), guard(*sys.argv[1:])
    server = await loop.create_server(lambda: SMTP(mailroom, hostname="localhost", **options), "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await loop.run_in_executor(None, sys.stdin.read)


asyncio.run(main())
