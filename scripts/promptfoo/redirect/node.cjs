// Preloaded in the trial: a connection to any server that a config names goes to the stand-in, without TLS.
const net = require('node:net');
const tls = require('node:tls');

const standIn = { host: '127.0.0.1', port: Number(process.env.STAND_IN_PORT) };
const { connect } = net.Socket.prototype;

net.Socket.prototype.connect = function (...args) {
  const [options, listener] = Array.isArray(args[0]) ? args[0] : args;
  // A pipe, or a server that one of the tools has started for itself.
  const isOwn = !options?.port || (options.host === standIn.host && options.port >= 32768);
  return isOwn ? connect.apply(this, args) : connect.call(this, standIn, listener ?? (() => undefined));
};

tls.connect = () => {
  const socket = net.connect(standIn);
  return socket.once('connect', () => socket.emit('secureConnect'));
};
require('node:module').syncBuiltinESMExports();
