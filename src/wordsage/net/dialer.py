"""Open the client's connection, or say in one line why it would not open and what to try."""

import logging
import os
import socket
import ssl

from wordsage.errors import FileError, NetworkError, macos_trust_hint, printable, quoted
from wordsage.files.atomic import PathLike
from wordsage.files.text import file_name, read_text
from wordsage.net.addresses import address

# OpenSSL's codes for a certificate that is trusted, but made out to another name or address.
_NAME_MISMATCHES = {62, 64}
# And for one that is not valid yet, or no longer.
_OUT_OF_DATE = {9, 10}
_OLD_VERSIONS = {"UNSUPPORTED_PROTOCOL", "TLSV1_ALERT_PROTOCOL_VERSION"}


def tls_context(cafile: PathLike | None, insecure: bool) -> ssl.SSLContext:
    """Trust `cafile`, or else `SSL_CERT_FILE` and the system's authorities."""
    context = _trusting(cafile) if cafile and not insecure else ssl.create_default_context()
    context.minimum_version = ssl.TLSVersion.TLSv1_2
    if cafile or os.environ.get("SSL_CERT_FILE"):
        # From 3.13 Python also judges a certificate's form, and so refuses an authority made by a
        # plain `openssl req -x509`. One that the user has named is trusted on every version.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    if insecure:
        logging.getLogger("wordsage").warning(
            "Warning: --insecure does not verify the certificate, so anyone can pose as the server."
        )
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    return context


def dial(
    host: str, port: int, context: ssl.SSLContext | None, cafile: PathLike | None, timeout: float
) -> socket.socket:
    plain = _connect(host, port, timeout)
    if context is None:
        return plain
    with plain:
        try:
            return context.wrap_socket(plain, server_hostname=host)
        except (OSError, ValueError) as error:
            raise NetworkError(_tls_failure(error, address(host, port), cafile, timeout)) from error


def _trusting(cafile: PathLike) -> ssl.SSLContext:
    # Only a bundle's comments can be other than ASCII. Empty text would mean the system's trust.
    pem = read_text(cafile).encode("ascii", "ignore").decode() + "\n"
    try:
        return ssl.create_default_context(cadata=pem)
    except ssl.SSLError as error:
        raise FileError(f"cannot trust {file_name(cafile)}: it holds no PEM certificate") from error


def _connect(host: str, port: int, timeout: float) -> socket.socket:
    where = address(host, port)
    try:
        return socket.create_connection((host, port), timeout)
    except (socket.gaierror, UnicodeError) as error:
        cure = "give the port with -p" if host.count(":") == 1 else "check its spelling"
        raise NetworkError(
            f"unknown host {quoted(host, 80)}: the name could not be resolved; {cure}"
        ) from error
    except ConnectionRefusedError as error:
        raise NetworkError(
            f"connection refused by {where}: check that the server is running, and the port (-p)"
        ) from error
    except TimeoutError as error:
        raise NetworkError(
            f"timed out after {timeout:g} s connecting to {where}: "
            "check the host and any firewall, or raise --timeout"
        ) from error
    except OSError as error:
        raise NetworkError(
            f"cannot connect to {where} ({error.strerror}): check the host and your network"
        ) from error


def _tls_failure(error: Exception, where: str, cafile: PathLike | None, timeout: float) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        cause = printable(error.verify_message.rstrip("."))
        if error.verify_code in _NAME_MISMATCHES:
            return f"the certificate of {where} is for another host ({cause}): use a name it lists"
        dated = error.verify_code in _OUT_OF_DATE
        cure = "renew it, or check this machine's clock" if dated else _how_to_trust(cafile)
        return f"the certificate of {where} is not trusted ({cause}): {cure}"
    reason = getattr(error, "reason", None) or ""
    if reason in _OLD_VERSIONS:
        return f"{where} offers no TLS 1.2 or later: update the server, or play without -s"
    cause = reason.lower().replace("_", " ") or "the server hung up"
    if isinstance(error, TimeoutError):
        cause = f"timed out after {timeout:g} s"
    return (
        f"the TLS handshake with {where} failed ({cause}): "
        "if that is a plain port, drop -s or give the TLS port with -p"
    )


def _how_to_trust(cafile: PathLike | None) -> str:
    if cafile:
        return (
            f"--cafile names {file_name(cafile)}, which must hold the server's present "
            "certificate, or that of the authority that signed it"
        )
    cure = f"name one to trust with --cafile or SSL_CERT_FILE{macos_trust_hint()}"
    if not (named := os.environ.get("SSL_CERT_FILE")):
        return cure
    # OpenSSL passes over a file that it cannot read, and says nothing.
    fault = "does not vouch for it" if os.access(named, os.R_OK) else "cannot be read"
    return f"SSL_CERT_FILE names {file_name(named)}, which {fault}; {cure}"
