// ../../../node_modules/preact/dist/preact.mjs
var n;
var t;
var r;
var i;
var f;
var u;
var o;
var e;
var l;
var c;
var a;
var s;
var h = /* @__PURE__ */ Symbol.for("pv");
var p = {};
var y = [];
var v = /^m(i|n|o|s|text|space)$/;
var w = Array.isArray;
var d = y.slice;
var _ = Object.assign;
function g(n2) {
  n2 && n2.parentNode && n2.remove();
}
function m(r3, i3, f4, u3, o4) {
  var e3 = { type: r3, props: i3, key: f4, ref: u3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o4 || ++t, __i: -1, __u: 0 };
  return !o4 && n.vnode && n.vnode(e3), e3;
}
function $(n2) {
  return n2.children;
}
function x(n2, t3) {
  this.props = n2, this.context = t3, this.__g = 0;
}
function S(n2, t3) {
  if (null != t3) {
    for (var r3; t3 < n2.__k.length; t3++) if ((r3 = n2.__k[t3]) && r3.__e) return r3.__e;
    if ("function" != typeof n2.type || n2.props.__P) return null;
  }
  return n2.__ && S(n2.__, n2.__i + 1);
}
function C(t3) {
  (8 & t3.__g || (t3.__g |= 8, i.push(t3), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
}
function j() {
  try {
    for (var t3, r3, e3, l3, c3, a4, s3, p3 = 1; i.length; ) if (n.__k && n.__k(), i.length > p3 && i.sort(o), t3 = i.shift(), p3 = i.length, t3 && 8 & t3.__g && (c3 = t3.__P) && (l3 = (r3 = t3.__v).__e, a4 = [], s3 = [], (e3 = _({ constructor: h }, r3)).__v = r3.__v + 1, n.vnode && n.vnode(e3), N(c3, e3, r3, t3.__n, c3.namespaceURI, 32 & r3.__u ? [l3] : null, a4, l3 || S(r3), 32 & r3.__u, s3), e3.__v = r3.__v, e3.__.__k[e3.__i] = e3, B(a4, e3, s3), r3.__ = r3.__e = null, e3.__e != l3)) for (; (e3 = e3.__) && e3.__c && !e3.props.__P; ) e3.__e = null, e3.__k.some(function(n2) {
      return n2 && (e3.__e = n2.__e);
    });
  } finally {
    (u = i.length) && (f || queueMicrotask)(j);
  }
}
function L(n2, t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, h3, v3, d3, _3, g3, k2, b = i3.__k || y;
  for (w(t3) || (t3 = [t3]), l3 = H(r3, t3, b, l3, g3 = t3.length), s3 = 0; s3 < g3; s3++) null != (v3 = r3.__k[s3]) && (h3 = ~v3.__i && b[v3.__i] || p, v3.__i = s3, k2 = N(n2, v3, h3, f4, u3, o4, e3, l3, c3, a4), d3 = v3.__e, (h3.ref != v3.ref || 8 & h3.__u) && (h3.ref && E(h3.ref, null, v3, h3), v3.ref && a4.push(v3.ref, v3.__c || d3, v3)), _3 = _3 || d3, !(4 & v3.__u) || v3.__v && l3 && l3 == h3.__e && "function" == typeof v3.type ? "function" == typeof v3.type && void 0 !== k2 ? l3 = k2 : d3 && (l3 = d3.nextSibling) : l3 = I(v3, l3, n2, !h3.__v), h3.__ && (h3.__ = h3.__e = null), v3.__u &= -21);
  return r3.__e = _3, l3;
}
function H(n2, t3, r3, i3, f4) {
  var u3, o4, e3, l3, c3, a4, s3, p3, y3, v3 = r3.length, d3 = v3, _3 = 0, g3 = 0, k2 = n2.__k = Array(f4);
  for (u3 = 0; u3 < f4; u3++) null != (o4 = t3[u3]) && "boolean" != typeof o4 && "function" != typeof o4 ? ("object" != typeof o4 || o4.constructor === String ? o4 = k2[u3] = m(null, o4) : w(o4) ? o4 = k2[u3] = m($, { children: o4 }) : o4.constructor === h && o4.__b ? o4 = k2[u3] = m(o4.type, o4.props, o4.key, o4.ref, o4.__v) : k2[u3] = o4, l3 = u3 + _3, o4.__ = n2, o4.__b = n2.__b + 1, e3 = null, ~(c3 = o4.__i = A(o4, r3, l3, d3)) && (d3--, (e3 = r3[c3]) && (e3.__u |= 2)), e3 && e3.__v ? (o4.__u |= 16, c3 == l3 - 1 ? _3-- : c3 == l3 + 1 ? _3++ : c3 != l3 && (c3 > l3 ? _3-- : _3++, g3 = 1)) : (~c3 || (f4 > v3 ? _3-- : f4 < v3 && _3++), "function" != typeof o4.type && (o4.__u |= 4))) : k2[u3] = null;
  if (g3) {
    for (a4 = [], s3 = [], u3 = 0; u3 < f4; u3++) if ((o4 = k2[u3]) && 16 & o4.__u) {
      for (_3 = 0, p3 = a4.length; _3 < p3; ) a4[y3 = _3 + p3 >> 1] < o4.__i ? _3 = y3 + 1 : p3 = y3;
      a4[_3] = o4.__i, s3[u3] = _3 + 1;
    }
    for (_3 = a4.length; u3--; ) s3[u3] && (s3[u3] == _3 ? _3-- : k2[u3].__u |= 4);
  }
  if (d3) for (u3 = 0; u3 < v3; u3++) !(e3 = r3[u3]) || 2 & e3.__u || (e3.__e == i3 && (i3 = S(e3)), F(e3, e3));
  return i3;
}
function I(n2, t3, r3, i3) {
  var f4, u3, o4, e3, l3;
  if ("function" == typeof n2.type) {
    if (n2.props.__P) return t3;
    if (f4 = n2.__k) for (u3 = 0; u3 < f4.length; u3++) (o4 = f4[u3]) && (o4.__ = n2, t3 = I(o4, t3, r3, false));
    return t3;
  }
  for (t3 && !t3.parentNode && (t3 = S(n2)) && !t3.parentNode && (t3 = null), e3 = n2.__e, l3 = t3; l3 && 8 == l3.nodeType; ) l3 = l3.nextSibling;
  for (e3 != l3 && (!i3 && r3.moveBefore && e3.parentNode ? r3.moveBefore(e3, t3) : r3.insertBefore(e3, t3 || null)), t3 = e3; (t3 = t3 && t3.nextSibling) && 8 == t3.nodeType && !t3.data.startsWith("$s"); ) ;
  return t3;
}
function A(n2, t3, r3, i3) {
  var f4, u3 = n2.key, o4 = n2.type, e3 = t3[r3], l3 = e3 && !(2 & e3.__u);
  if (null === e3 && null == u3 || l3 && u3 == e3.key && o4 == e3.type) return r3;
  if (i3 > (l3 ? 1 : 0)) {
    for (f4 = r3 - 1; f4 >= 0; f4--) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
    for (f4 = r3 + 1; f4 < t3.length; f4++) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
  }
  return -1;
}
function O(n2, t3, r3) {
  null == r3 && (r3 = ""), "-" == t3[0] ? n2.setProperty(t3, r3) : n2[t3] = r3;
}
function P(n2, t3, r3, i3, f4) {
  var u3, o4;
  if ("style" == t3) if ("string" == typeof r3) n2.style.cssText = r3;
  else {
    if ("string" == typeof i3 && (n2.style.cssText = i3 = ""), i3) for (t3 in i3) r3 && t3 in r3 || O(n2.style, t3);
    if (r3) for (t3 in r3) i3 && r3[t3] === i3[t3] || O(n2.style, t3, r3[t3]);
  }
  else if ("o" == t3[0] && "n" == t3[1]) "function" != typeof r3 && (r3 = null), (n2.__e || (n2.__e = {}))[t3] = r3, r3 && "function" == typeof i3 || (o4 = a[t3] || (a[t3] = T(t3)), (n2.__a || (n2.__a = {}))[t3] = c, u3 = t3 != (t3 = t3.replace(l, "$1")), (t3 = t3.slice(2))[0] < "a" && (t3 = t3.toLowerCase()), r3 ? n2.addEventListener(t3, o4, u3) : n2.removeEventListener(t3, o4, u3));
  else {
    if ("http://www.w3.org/2000/svg" == f4) t3 = t3.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
    else if ("width" != t3 && "height" != t3 && "href" != t3 && "list" != t3 && "form" != t3 && "tabIndex" != t3 && "download" != t3 && "rowSpan" != t3 && "colSpan" != t3 && "role" != t3 && "popover" != t3 && t3 in n2) try {
      return void (n2[t3] = null == r3 ? "" : r3);
    } catch (n3) {
    }
    if ("function" == typeof r3) return;
    null == r3 || false === r3 && "-" != t3[4] ? n2.removeAttribute(t3) : n2.setAttribute(t3, "popover" == t3 && 1 == r3 ? "" : r3);
  }
}
function T(t3) {
  return function(r3) {
    var i3 = this.__e;
    if (i3) {
      if (i3 = i3[t3], null == r3[e]) r3[e] = c++;
      else if (r3[e] < this.__a[t3]) return;
      return i3(n.event ? n.event(r3) : r3);
    }
  };
}
function N(t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, p3, v3, w2, d3, k2, b, m3, M, C3, j2, H2, I2, q, A3, O3, P3, T2, N2 = r3.type;
  if (r3.constructor !== h) return null;
  128 & i3.__u && (c3 = 32 & i3.__u, s3 = i3.__c.__z) && (r3.__u |= c3, p3 = o4 = [], 8 == s3.nodeType ? l3 = V(s3, o4) : o4.push(s3), l3 = o4[0] || l3), (s3 = n.__b) && s3(r3);
  n: if ("function" == typeof N2) {
    v3 = e3.length;
    try {
      if (m3 = r3.props, M = (s3 = N2.prototype) && s3.render, C3 = (s3 = N2.contextType) && f4[s3.__c], j2 = s3 ? C3 ? C3.props.value : s3.__ : f4, (w2 = i3.__c) ? (r3.__c = w2, 2 & w2.__g && (w2.__g |= 1)) : (M ? r3.__c = w2 = new N2(m3, j2) : (r3.__c = w2 = new x(m3, j2), w2.constructor = N2, w2.render = G), C3 && C3.sub(w2), w2.state || (w2.state = {}), w2.__n = f4, w2.__g |= 8, w2.__h = [], w2.__k = []), M && (w2.__s || (w2.__s = w2.state), N2.getDerivedStateFromProps && (w2.__s == w2.state && (w2.__s = _({}, w2.__s)), _(w2.__s, N2.getDerivedStateFromProps(m3, w2.__s)))), d3 = w2.props, k2 = w2.state, w2.__v = r3, i3.__c) {
        if (m3 !== d3 && M && !N2.getDerivedStateFromProps && w2.componentWillReceiveProps && w2.componentWillReceiveProps(m3, j2), r3.__v == i3.__v && !(8 & w2.__g) || !(4 & w2.__g) && w2.shouldComponentUpdate && false === w2.shouldComponentUpdate(m3, w2.__s, j2)) {
          r3.__v != i3.__v && (w2.props = m3, w2.state = w2.__s, w2.__g &= -9), r3.__e = i3.__e, r3.__k = i3.__k, r3.__k.some(function(n2) {
            n2 && (n2.__ = r3);
          }), y.push.apply(w2.__h, w2.__k), w2.__k = [], w2.__h.length && e3.push(w2), l3 = S(i3);
          break n;
        }
        w2.componentWillUpdate && w2.componentWillUpdate(m3, w2.__s, j2), M && w2.componentDidUpdate && w2.__h.push(function() {
          w2.componentDidUpdate(d3, k2, b);
        });
      } else M && !N2.getDerivedStateFromProps && w2.componentWillMount && w2.componentWillMount(), M && w2.componentDidMount && w2.__h.push(w2.componentDidMount);
      w2.context = j2, w2.props = m3, w2.__P = t3, w2.__g &= -5, H2 = n.__r, I2 = M ? 1 : 25;
      do {
        w2.__g &= -9, H2 && H2(r3), s3 = w2.render(w2.props, w2.state = w2.__s, w2.context);
      } while (8 & w2.__g && --I2);
      M && (y.push.apply(w2.__h, w2.__k), w2.__k = []), w2.state = w2.__s, w2.getChildContext && (f4 = _({}, f4, w2.getChildContext())), M && i3.__c && w2.getSnapshotBeforeUpdate && (b = w2.getSnapshotBeforeUpdate(d3, k2)), q = s3 && s3.type === $ && null == s3.key ? s3.props.children : s3, m3.__P && (s3 = l3, u3 = (t3 = m3.__P).namespaceURI, c3 = o4 = null, i3.props && i3.props.__P != t3 && (i3.__k.some(function(n2) {
        n2 && F(n2, n2);
      }), i3.__k = null), l3 = i3.__k && S(i3, 0)), l3 = L(t3, q, r3, i3, f4, u3, o4, e3, l3, c3, a4), m3.__P && (r3.__e = null, l3 = s3), r3.__u &= -161, p3 && p3.some(g), w2.__h.length && e3.push(w2), 1 & w2.__g && (w2.__g &= -4);
    } catch (t4) {
      if (e3.length = v3, r3.__v = null, c3 || o4) if (t4 && t4.then) {
        if (r3.__u |= 128 | c3, o4) {
          for (~(P3 = o4.indexOf(l3 || void 0)) || (P3 = o4.length); (T2 = o4[P3 - 1]) && 8 == T2.nodeType; ) P3--;
          for (; P3 < o4.length; P3++) if (T2 = o4[P3]) if (o4[P3] = null, A3) {
            if (T2 == O3) break;
          } else {
            if (8 != T2.nodeType) break;
            T2.data.startsWith("$s") && (O3 = V(A3 = T2));
          }
        }
        if (!A3) {
          for (; l3 && 8 == l3.nodeType && l3.nextSibling; ) l3 = l3.nextSibling;
          A3 = l3;
        }
        (s3 = V(A3 = r3.__c.__z || (r3.__c.__z = A3))) ? (r3.__e = A3, l3 = s3) : r3.__e = l3, l3 = l3 && l3.nextSibling;
      } else o4 && o4.some(g);
      else r3.__e = i3.__e;
      r3.__k || (r3.__k = i3.__k || []), r3.__k.some(function(n2) {
        n2 && (n2.__ = r3);
      }), t4 && t4.then || z(r3), (s3 = i3.__c) && s3.__v != r3 && ((r3.__c = s3).__v = r3), n.__e(t4, r3, i3);
    }
  } else l3 = r3.__e = D(i3.__e, r3, i3, f4, u3, o4, e3, c3, a4, t3);
  return (s3 = n.diffed) && s3(r3), l3;
}
function V(n2, t3) {
  if (n2 && 8 == n2.nodeType && n2.data.startsWith("$s")) for (var r3 = 1; n2 = n2.nextSibling; ) {
    if (8 == n2.nodeType) {
      if (n2.data.startsWith("$s")) r3++;
      else if (n2.data.startsWith("/$s") && !--r3) return n2;
    }
    t3 && t3.push(n2);
  }
}
function z(n2) {
  n2 && (n2.__c && (n2.__c.__g |= 4), n2.__k && n2.__k.some(z));
}
function B(t3, r3, i3) {
  for (var f4 = 0; f4 < i3.length; ) E(i3[f4++], i3[f4++], i3[f4++]);
  n.__c && n.__c(r3, t3), t3.some(function(r4) {
    try {
      t3 = r4.__h, r4.__h = [], t3.some(function(n2) {
        n2.call(r4);
      });
    } catch (t4) {
      n.__e(t4, r4.__v);
    }
  });
}
function D(t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, h3, y3, w2, _3, k2, b, m3, M = i3.props || p, $2 = r3.props, x3 = r3.type;
  if ("svg" == x3 ? u3 = "http://www.w3.org/2000/svg" : "math" == x3 ? u3 = "http://www.w3.org/1998/Math/MathML" : u3 || (u3 = "http://www.w3.org/1999/xhtml"), o4) {
    for (s3 = 0; s3 < o4.length; s3++) if ((_3 = o4[s3]) && (x3 ? _3.localName == x3 : 3 == _3.nodeType)) {
      t3 = _3, o4[s3] = null;
      break;
    }
  }
  if (!t3) {
    if (m3 = a4.ownerDocument || document, !x3) return m3.createTextNode($2);
    t3 = m3.createElementNS(u3, x3, $2.is ? $2 : a4), l3 && (n.__m && n.__m(r3, o4), l3 = false), o4 = null;
  }
  if (x3) {
    if (a4 = "template" == x3 && t3.content || t3, o4 = "textarea" == x3 && null != $2.defaultValue ? null : o4 && d.call(a4.childNodes), !l3 && o4) for (M = {}, s3 = 0; s3 < t3.attributes.length; s3++) M[(_3 = t3.attributes[s3]).name] = _3.value;
    for (s3 in M) _3 = M[s3], "dangerouslySetInnerHTML" == s3 ? y3 = _3 : "children" == s3 || s3 in $2 || "value" == s3 && "defaultValue" in $2 || "checked" == s3 && "defaultChecked" in $2 || P(t3, s3, null, _3, u3);
    for (s3 in $2) _3 = $2[s3], "children" == s3 ? w2 = _3 : "dangerouslySetInnerHTML" == s3 ? h3 = _3 : "value" == s3 ? k2 = _3 : "checked" == s3 ? b = _3 : l3 && "function" != typeof _3 || M[s3] === _3 || P(t3, s3, _3, M[s3], u3);
    h3 ? (l3 || y3 && (h3.__html == y3.__html || h3.__html == t3.innerHTML) || (t3.innerHTML = h3.__html), r3.__k = []) : (y3 && (t3.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a4, w2, r3, i3, f4, u3, o4, e3, o4 ? o4[0] : i3.__k && S(i3, 0), l3, c3), o4 && o4.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k2 ? t3.removeAttribute(s3) : null == k2 || k2 === t3[s3] && ("progress" != x3 || k2) || P(t3, s3, k2, M[s3], u3), s3 = "checked", null != b && b != t3[s3] && P(t3, s3, b, M[s3], u3));
  } else M === $2 || l3 && t3.data == $2 || (t3.data = $2);
  return t3;
}
function E(t3, r3, i3, f4) {
  try {
    "function" == typeof t3 ? r3 ? r3.__x = t3(r3) || 1 : f4 && (f4 = f4.__c || f4.__e) && (r3 = f4.__x) && (f4.__x = null, "function" == typeof r3 ? r3() : t3(null)) : t3.current = r3;
  } catch (t4) {
    n.__e(t4, i3);
  }
}
function F(t3, r3, i3) {
  var f4, u3, o4, e3;
  if (n.unmount && n.unmount(t3), !(f4 = t3.ref) || f4.current && f4.current != t3.__e || E(f4, null, r3, t3), f4 = t3.__c) {
    if (f4.componentWillUnmount) try {
      f4.componentWillUnmount();
    } catch (t4) {
      n.__e(t4, r3);
    }
    f4.__P = f4.__n = null;
  }
  if (f4 = t3.__k) for (e3 = 0; e3 < f4.length; e3++) f4[e3] && F(f4[e3], r3, "function" != typeof t3.type || i3 && !t3.props.__P);
  i3 || ((f4 = t3.__c) && (f4 = f4.__z) && (u3 = V(f4, o4 = [])) && (f4 == t3.__e && o4.some(g), g(u3), g(f4)), g(t3.__e)), t3.__e = t3.__c = t3.__ = null;
}
function G(n2, t3, r3) {
  return this.constructor(n2, r3);
}
function J(t3, r3) {
  var i3, f4, u3, o4;
  n.__ && n.__(t3, r3), 9 == r3.nodeType && (r3 = r3.documentElement), f4 = (i3 = t3 && 32 & t3.__u) ? null : r3.__k, r3.__k = m($, { children: [t3] }), u3 = [], o4 = [], N(r3, r3.__k, f4 || p, p, r3.namespaceURI, f4 ? null : r3.firstChild ? d.call(r3.childNodes) : null, u3, f4 ? f4.__e : r3.firstChild, i3, o4), B(u3, r3.__k, o4), r3.__k.props.children = null;
}
n = { __e: function(n2, t3, r3, i3) {
  for (var f4, o4, e3; t3 = t3.__; ) if ((f4 = t3.__c) && (t3 = f4.__v) && !(1 & f4.__g)) {
    f4.__g |= 4;
    try {
      if ((e3 = (o4 = f4.constructor) && o4.getDerivedStateFromError) && f4.setState(o4.getDerivedStateFromError(n2)), f4.componentDidCatch && (f4.componentDidCatch(n2, i3 || {}), e3 = 1), e3 && 8 & f4.__g) return void (f4.__g |= 2);
    } catch (t4) {
      n2 = t4;
    }
  }
  throw u = 0, n2;
} }, t = 0, r = function(n2) {
  return null != n2 && n2.constructor === h;
}, x.prototype.setState = function(n2, t3) {
  var r3 = this.__s;
  r3 && r3 != this.state || (r3 = this.__s = _({}, this.state)), "function" == typeof n2 && (n2 = n2(_({}, r3), this.props)), n2 && (_(r3, n2), this.__v && (t3 && this.__k.push(t3), C(this)));
}, x.prototype.forceUpdate = function(n2) {
  this.__v && (this.__g |= 4, n2 && this.__h.push(n2), C(this));
}, x.prototype.render = $, i = [], u = 0, o = function(n2, t3) {
  return n2.__v.__b - t3.__v.__b;
}, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

// api.ts
function takeToken() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given === null) return;
  sessionStorage.setItem("token", given);
  history.replaceState(null, "", location.pathname);
}
function token() {
  return sessionStorage.getItem("token") ?? "";
}
async function request(path, body) {
  const response = await fetch(`/api${path}`, {
    headers: { authorization: `Bearer ${token()}`, "content-type": "application/json" },
    ...body && { method: "POST", body: JSON.stringify(body) }
  }).catch(() => {
    throw new Error("The server does not answer. Is vibe serve still running?");
  });
  if (response.status === 401)
    throw new Error("Open the link that vibe serve printed. Its token changes at every start.");
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}
async function get(path) {
  return (await request(path)).json();
}

// ../../../node_modules/preact/hooks/dist/hooks.mjs
var t2;
var r2;
var u2;
var o2 = Object.is;
var i2 = 0;
var f2 = [];
var c2 = [];
var e2 = n;
var a2 = e2.__r;
var v2 = e2.diffed;
var l2 = e2.__c;
var h2 = e2.unmount;
function m2(n2) {
  var u3 = t2++;
  e2.__h && e2.__h(r2, u3, i2 || n2), i2 = 0;
  var o4 = r2.__H || (r2.__H = { __: [], __h: [] });
  return o4.__[u3] || (o4.__[u3] = {});
}
function s2(n2) {
  return i2 = 1, p2(D2, n2);
}
function p2(n2, t3, u3) {
  var i3, f4 = m2(2);
  return f4.t = n2, f4.__c || (f4.__ = [u3 ? u3(t3) : D2(void 0, t3), function(n3) {
    var t4 = (f4.__N || f4.__)[0], r3 = f4.t(t4, n3);
    o2(t4, r3) || (f4.__N = [r3, f4.__[1]], f4.__c.setState({}));
  }], f4.__c = r2, r2.__f || (r2.__f = true, r2.shouldComponentUpdate = (i3 = r2.shouldComponentUpdate, function(n3, t4, r3) {
    var u4 = this.__H;
    if (!u4) return true;
    var f5 = false, c3 = this.props != n3;
    if (u4.__.some(function(n4) {
      n4.__N && (f5 = true, o2(n4.__[0], n4.__N[0]) || (c3 = true));
    }), i3) {
      var e3 = i3.call(this, n3, t4, r3);
      return f5 ? e3 || c3 : e3;
    }
    return !f5 || c3;
  }))), f4.__;
}
function y2(n2, t3) {
  var u3 = m2(3);
  !e2.__s && C2(u3.__H, t3) && (u3.__P = true, u3.__ = n2, u3.u = t3, r2.__H.__h.push(u3));
}
function d2(n2, t3) {
  var u3 = m2(4);
  !e2.__s && C2(u3.__H, t3) && (u3.__P = false, u3.__ = n2, u3.u = t3, r2.__h.push(u3));
}
function _2(n2) {
  return i2 = 5, A2(function() {
    return { current: n2 };
  }, []);
}
function A2(n2, t3) {
  var r3 = m2(7);
  return C2(r3.__H, t3) && (r3.__ = n2(), r3.__H = t3), r3.__;
}
function x2(n2) {
  for (var t3, r3 = [], u3 = function() {
    try {
      z2(t3);
    } catch (u4) {
      n2 ? e2.__e(u4, { __: (t3 = t3.__P) && t3.__v }) : (t3.__c = function() {
        throw u4;
      }, r3.push(t3));
    }
  }; t3 = c2.shift(); ) u3();
  c2 = r3;
}
function O2() {
  var n2;
  do {
    for (x2(1); n2 = f2.shift(); ) {
      var t3 = n2.__H;
      if (n2.__P && t3) try {
        t3.__h.some(z2), t3.__h.some(B2), t3.__h = [];
      } catch (r3) {
        t3.__h = [], e2.__e(r3, n2.__v);
      }
    }
  } while (c2.length);
}
e2.__k = x2, e2.__r = function(n2) {
  a2 && a2(n2);
  var u3 = n2.__c, o4 = u3.__H;
  o4 && (r2 == u3 ? u3.__h = [] : (o4.__h.some(z2), o4.__h.some(B2)), o4.__h = [], o4.__.some(function(n3) {
    n3.__N && (n3.__ = n3.__N), n3.u = n3.__N = void 0;
  })), r2 = u3, t2 = 0;
}, e2.diffed = function(n2) {
  v2 && v2(n2);
  var t3 = n2.__c;
  t3 && t3.__H && (t3.__H.__h.length && k(f2.push(t3)), t3.__H.__.some(function(n3) {
    n3.u && (n3.__H = n3.u);
  })), r2 = null;
}, e2.__c = function(n2, t3) {
  t3.some(function(n3) {
    try {
      n3.__h.some(z2), n3.__h = n3.__h.filter(function(n4) {
        return !n4.__ || B2(n4);
      });
    } catch (t4) {
      n3.__h = [function() {
        throw t4;
      }];
    }
  }), l2 && l2(n2, t3);
}, e2.unmount = function(n2) {
  h2 && h2(n2);
  var t3, r3, u3 = n2.__c;
  u3 && u3.__H && (u3.__H.__.some(function(u4) {
    try {
      if (u4.__P && u4.__c) {
        if (void 0 === r3) {
          for (r3 = n2.__; r3 && (!r3.__c || !r3.__c.__P); ) r3 = r3.__;
          r3 = r3 && r3.__c;
        }
        u4.__P = r3, k(c2.push(u4));
      } else z2(u4);
    } catch (n3) {
      t3 = n3;
    }
  }), u3.__H = void 0, t3 && e2.__e(t3, u3.__v));
};
var P2 = "function" == typeof requestAnimationFrame;
function g2(n2) {
  var t3 = function() {
    clearTimeout(r3), P2 && cancelAnimationFrame(u3), setTimeout(n2);
  }, r3 = setTimeout(t3, 35), u3 = P2 && requestAnimationFrame(t3);
}
function k(n2) {
  1 != n2 && u2 == e2.requestAnimationFrame || ((u2 = e2.requestAnimationFrame) || g2)(O2);
}
function z2(n2) {
  var t3 = n2.__c;
  "function" == typeof t3 && (n2.__c = void 0, t3());
}
function B2(n2) {
  n2.__c = n2.__();
}
function C2(n2, t3) {
  return !n2 || n2.length != t3.length || t3.some(function(t4, r3) {
    return !o2(t4, n2[r3]);
  });
}
function D2(n2, t3) {
  return "function" == typeof t3 ? t3(n2) : t3;
}

// ../../errors.ts
var UserError = class extends Error {
  constructor(problem, fix) {
    super(fix ? `${problem}
${fix}` : problem);
  }
};
var FileError = class extends UserError {
};
function messageOf(error) {
  const fault = fileFaultOf(error);
  if (fault) return faultError(fault).message;
  return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
  return error instanceof Error && "code" in error ? String(error.code) : void 0;
}
var freeSpace = "Free some space, then try again.";
var checkPermissions = "Check the owner and the permissions of the file and of its folder.";
var moveAside = "Move it aside, then try again.";
var checkDisk = "Check the path and its disk, then try again.";
var raiseOpenFiles = "Raise the limit (ulimit -n), then try again.";
var causesByCode = {
  ENOSPC: ["the disk is full", freeSpace],
  EDQUOT: ["the disk quota is used up", freeSpace],
  EFBIG: ["it would pass the limit on a file's size", "Raise the limit (ulimit -f), then try again."],
  EROFS: [
    "the file system is read-only",
    "Keep the project, VIBECRAFTED_HOME and TMPDIR on a file system that can be written to."
  ],
  EACCES: ["permission is denied", checkPermissions],
  EPERM: ["permission is denied", checkPermissions],
  EISDIR: ["it is a folder", moveAside],
  ENOTDIR: ["there is a file where a folder should be", moveAside],
  EEXIST: ["there is a file where a folder should be", moveAside],
  ELOOP: ["it is a symbolic link", moveAside],
  ENOENT: ["it or its folder does not exist", "Correct the path or create the folder, then try again."],
  ENAMETOOLONG: ["the path is too long", "Use a shorter name, or a folder nearer the root."],
  EMFILE: ["too many files are open", raiseOpenFiles],
  ENFILE: ["too many files are open", raiseOpenFiles],
  EIO: ["the disk reported an error", checkDisk]
};
var callsByVerb = {
  open: ["open", "chdir"],
  read: ["read", "scandir", "opendir", "stat", "lstat", "fstat", "access", "readlink", "realpath"],
  write: ["write", "fsync", "ftruncate", "close", "rename", "copyfile", "cp", "chmod", "utime"],
  create: ["mkdir", "mkdtemp", "symlink", "link"],
  remove: ["rm", "rmdir", "unlink"]
};
function fileFaultOf(error) {
  const code = codeOf(error);
  if (code === void 0) return void 0;
  const { syscall = "", path, dest } = error;
  if (syscall === "watch" && (code === "ENOSPC" || code === "EMFILE")) {
    const fix2 = "Close other programs that watch files, or raise the limits under fs.inotify.";
    return { verb: "watch", path, cause: "too many files are being watched", fix: fix2 };
  }
  const verb = Object.entries(callsByVerb).find(([, calls]) => calls.includes(syscall))?.[0];
  const known = causesByCode[code];
  if (!verb || !(known || path)) return void 0;
  const [cause, fix] = known ?? [`the system answered ${code}`, checkDisk];
  return { verb, path: dest ? `${dest} from ${path}` : path, cause, fix };
}
function faultError({ verb, path = "a file", cause, fix }) {
  return new FileError(`Cannot ${verb} ${path}: ${cause}.`, fix);
}

// live.ts
var shownEvents = [
  "run_started",
  "phase_started",
  "phase_finished",
  "tool_called",
  "tool_returned",
  "cost_reported",
  "subtask_updated",
  "validation_finished",
  "budget_updated",
  "artefact_written",
  "approval_requested",
  "approval_resolved",
  "paused",
  "run_finished"
];
var REST_MS = 300;
var LOCK_RELEASE_MS = 1e3;
var readers = /* @__PURE__ */ new Set();
function refresh() {
  for (const read of readers) read();
}
function useStream() {
  const [connected, setConnected] = s2(false);
  const key = token();
  y2(() => {
    const stream = new EventSource(`/api/stream?token=${encodeURIComponent(key)}`);
    for (const type of ["open", "error", ...shownEvents]) stream.addEventListener(type, refresh);
    stream.addEventListener("run_finished", () => setTimeout(refresh, LOCK_RELEASE_MS));
    stream.onopen = () => setConnected(true);
    stream.onerror = () => setConnected(false);
    return () => stream.close();
  }, [key]);
  return connected;
}
function useLive(load) {
  const [state, setState] = s2({});
  y2(() => {
    let stale = false;
    let busy = false;
    const read = async () => {
      stale = true;
      if (busy) return;
      busy = true;
      while (stale && readers.has(read)) {
        stale = false;
        await load().then(
          (value) => setState({ value }),
          (error) => setState((last) => ({ ...last, error: messageOf(error) }))
        );
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
      }
      busy = false;
    };
    readers.add(read);
    void read();
    return () => void readers.delete(read);
  }, []);
  return state;
}

// ../../task/state/state.ts
var columns = ["Backlog", "In progress", "Review", "Ready", "Done", "Stopped"];
var unfinished = {
  run: "running",
  exitCode: 1,
  status: "failed",
  conclusion: "failure",
  icon: "\u23F3"
};
var finished = { run: "finished", exitCode: 0, status: "succeeded" };
var paused = {
  task: "review",
  run: "paused",
  exitCode: 2,
  status: "paused",
  conclusion: "action_required",
  column: "Review",
  icon: "\u23F8\uFE0F"
};
var failed = {
  task: "failed",
  run: "failed",
  exitCode: 1,
  status: "failed",
  conclusion: "failure",
  column: "Stopped",
  icon: "\u274C"
};
var table = {
  new: { ...unfinished, task: "backlog", column: "Backlog", headline: "Not started", moves: ["start"] },
  running: { ...unfinished, task: "building", column: "In progress", headline: "Working", moves: ["cancel"] },
  /** By `--until` or `--dry-run`. */
  stopped_as_asked: {
    ...paused,
    task: "backlog",
    exitCode: 0,
    column: "Backlog",
    headline: "Paused, as asked",
    moves: ["resume"]
  },
  gate: { ...paused, headline: "Paused for approval", first: "Read it", moves: ["approve", "reject"] },
  /** A person has approved, rejected or asked for a fix, and no run has taken that up yet. */
  answered: { ...paused, headline: "Paused, and ready to go on", moves: ["resume"] },
  questions: {
    ...paused,
    headline: "Paused: Vibe has questions",
    first: "Answer them, in a comment on the issue or in its description",
    moves: ["answer", "resume"]
  },
  budget: {
    ...paused,
    task: "backlog",
    column: "Backlog",
    headline: "Paused: the budget is spent",
    first: "Raise the budget",
    moves: ["resume"]
  },
  environment: {
    ...paused,
    headline: "Paused: the environment is broken",
    first: "Repair the environment",
    moves: ["resume"]
  },
  red: { ...paused, headline: "Paused: a verifier is red", moves: ["resume", "fix", "replan"] },
  concerns: {
    ...paused,
    headline: "Paused: the evidence raises concerns",
    first: "Read the concerns",
    moves: ["approve", "reject"]
  },
  blocked: { ...paused, headline: "Paused, and waiting for a person", moves: ["resume", "fix", "replan"] },
  /** An empty balance, a usage limit, or a provider that is busy, failing or out of reach. */
  provider: {
    ...paused,
    headline: "Paused: the model's provider is not serving",
    first: "Wait for the provider or add credit",
    moves: ["resume"]
  },
  interrupted: { ...paused, headline: "Paused: the run was interrupted", moves: ["resume"] },
  rejected_key: {
    ...failed,
    headline: "Failed: the model's provider rejected the key",
    first: "Correct the agent's key",
    moves: ["resume"]
  },
  failed: { ...failed, headline: "Failed", first: "Fix the cause", moves: ["resume", "replan"] },
  cancelled: {
    task: "cancelled",
    run: "cancelled",
    exitCode: 130,
    status: "cancelled",
    conclusion: "cancelled",
    column: "Stopped",
    icon: "\u{1F6AB}",
    headline: "Cancelled",
    moves: ["resume"]
  },
  ready: {
    ...finished,
    task: "ready",
    conclusion: "success",
    column: "Ready",
    icon: "\u2705",
    headline: "Ready for review",
    first: "Review the change",
    moves: ["publish", "fix"]
  },
  /** The run has finished, as a plan's does whatever its evidence, and nobody has accepted the concerns. */
  ready_with_concerns: {
    ...finished,
    task: "ready",
    conclusion: "action_required",
    column: "Review",
    icon: "\u26A0\uFE0F",
    headline: "Finished, with concerns",
    first: "Read the concerns",
    moves: ["approve", "fix"]
  },
  /** It was ready, and a later final check, as after a push, is red. */
  regressed: {
    ...failed,
    task: "ready",
    run: "finished",
    headline: "Failed: the latest final check is red",
    moves: ["resume", "fix", "replan", "verify"]
  },
  /** Nothing is left to merge: no change was needed, or the base branch has it. */
  done: {
    ...finished,
    task: "done",
    conclusion: "neutral",
    column: "Done",
    icon: "\u2611\uFE0F",
    headline: "Done: nothing is left to merge",
    first: "If something is missing, say what",
    moves: ["start"]
  }
};
var states = table;
function isFinished({ name }) {
  return states[name].status === "succeeded";
}

// ../../../node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
var f3 = /* @__PURE__ */ Symbol.for("pv");
var o3 = 0;
function a3(t3, e3, n2, u3, a4, i3) {
  e3 || (e3 = {});
  var c3, l3, p3 = e3;
  if ("ref" in p3 && "function" != typeof t3) for (l3 in p3 = {}, e3) "ref" == l3 ? c3 = e3[l3] : p3[l3] = e3[l3];
  var s3 = { type: t3, props: p3, key: n2, ref: c3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f3, __v: --o3, __i: -1, __u: 0 };
  return (a4 || i3) && (s3.__source = a4, s3.__self = i3), n.vnode && n.vnode(s3), s3;
}

// parts.tsx
var tones = {
  good: ["done", "ready", "passed", "approved", "fails_without"],
  bad: ["failed", "broken", "changes_requested", "rejected", "high", "critical"],
  warn: ["waiting", "paused", "warned", "unverified", "inconclusive", "medium", "passes_either_way"],
  busy: ["running", "planning", "building", "review", "in_progress"]
};
function toneOf(status) {
  return Object.entries(tones).find(([, statuses]) => statuses.includes(status))?.[0] ?? "plain";
}
function words(status) {
  return status.replaceAll("_", " ");
}
function duration(ms) {
  if (ms < 6e4) return `${(ms / 1e3).toFixed(1)} s`;
  return `${Math.floor(ms / 6e4)} min ${Math.floor(ms / 1e3) % 60} s`;
}
function Badge({ status, label = words(status) }) {
  return /* @__PURE__ */ a3("span", { class: `badge ${toneOf(status)}`, children: label });
}
function RunBadge({ row: { state } }) {
  if (state.name === "running") return /* @__PURE__ */ a3(Badge, { status: "running", label: `running ${state.phase}` });
  if (state.name === "gate") return /* @__PURE__ */ a3(Badge, { status: "waiting", label: `${state.gate} needs approval` });
  if (state.name === "interrupted") return /* @__PURE__ */ a3(Badge, { status: "paused", label: "interrupted" });
  if (state.name === "regressed") return /* @__PURE__ */ a3(Badge, { status: "failed", label: "red check" });
  return states[state.name].run === "paused" ? /* @__PURE__ */ a3(Badge, { status: "paused" }) : null;
}
function ErrorMessage({ text }) {
  return text ? /* @__PURE__ */ a3("p", { role: "alert", class: "notice bad", children: text }) : null;
}
function Title({ text }) {
  const heading = _2(null);
  y2(() => {
    document.title = `${text} \xB7 Vibe Dispatch`;
    heading.current?.focus();
  }, [text]);
  return /* @__PURE__ */ a3("h1", { ref: heading, tabIndex: -1, children: text });
}
function Panel({ title, children }) {
  return /* @__PURE__ */ a3("section", { class: "panel", "aria-label": title, children: [
    /* @__PURE__ */ a3("h2", { children: title }),
    children
  ] });
}
function Fold({
  summary,
  children
}) {
  const [open, setOpen] = s2(false);
  return /* @__PURE__ */ a3("details", { onToggle: (event) => setOpen(event.currentTarget.open), children: [
    /* @__PURE__ */ a3("summary", { children: summary }),
    open && children
  ] });
}

// task/actions.tsx
function Actions({ path, detail }) {
  const { state, running, view } = detail;
  const [comment, setComment] = s2("");
  const [problem, setProblem] = s2();
  const group = _2(null);
  const gate = state.name === "gate" && !running ? state.gate : void 0;
  const resume = states[state.name].moves.includes("resume") && Boolean(view.run);
  const canRun = !running && !gate && view.kind === "issue" && !isFinished(state);
  const button = (label, action, body, style = "") => {
    const send = async () => {
      setProblem(void 0);
      try {
        if (action === "reject" && comment.trim() === "") throw new Error("A rejection needs a reason.");
        await request(`${path}/${action}`, body);
        setComment("");
        group.current?.focus();
      } catch (error) {
        setProblem(messageOf(error));
      }
      refresh();
    };
    return /* @__PURE__ */ a3("button", { type: "button", class: style, onClick: send, children: label }, action);
  };
  return /* @__PURE__ */ a3("section", { ref: group, tabIndex: -1, "aria-label": "Actions", class: "actions", children: [
    gate && /* @__PURE__ */ a3("label", { children: [
      "The ",
      gate,
      " is waiting for you. Add a comment, or the reason to reject it.",
      /* @__PURE__ */ a3("textarea", { rows: 2, value: comment, onInput: (event) => setComment(event.currentTarget.value) })
    ] }),
    /* @__PURE__ */ a3("div", { class: "line", children: [
      gate && button("Approve", "approve", { comment }, "primary"),
      gate && button("Reject", "reject", { reason: comment }),
      canRun && button(resume ? "Resume" : "Run", "run", { resume }, "primary"),
      running && button("Cancel", "cancel", {})
    ] }),
    /* @__PURE__ */ a3(ErrorMessage, { text: problem })
  ] });
}

// task/diff.tsx
var lineTones = { "+": "good", "-": "bad", "@": "busy" };
function Diff({ path }) {
  return /* @__PURE__ */ a3(Panel, { title: "Changes", children: /* @__PURE__ */ a3(Fold, { summary: "The diff", children: /* @__PURE__ */ a3(Lines, { path }) }) });
}
function Lines({ path }) {
  const { value, error } = useLive(() => get(`${path}/changes`));
  if (!value) return /* @__PURE__ */ a3(ErrorMessage, { text: error });
  const lines = (value.changes.trimEnd() || "Nothing has changed.").split("\n");
  return /* @__PURE__ */ a3("pre", { class: "diff", children: lines.map((line, index) => /* @__PURE__ */ a3(
    "span",
    {
      class: /^(diff |\+\+\+ |--- )/.test(line) ? "quiet" : lineTones[line.charAt(0)],
      children: `${line}
`
    },
    index
  )) });
}

// task/evidence.tsx
var proofLabels = {
  fails_without: "the tests fail without the change",
  passes_either_way: "the tests pass without the change too",
  no_tests: "no test file was changed",
  inconclusive: "inconclusive"
};
function Verifiers({ list }) {
  return /* @__PURE__ */ a3("div", { children: list.map(({ ok, command, elapsed_ms, problems, evidence }) => /* @__PURE__ */ a3(
    Fold,
    {
      summary: /* @__PURE__ */ a3($, { children: [
        /* @__PURE__ */ a3(Badge, { status: ok ? "passed" : "failed" }),
        /* @__PURE__ */ a3("code", { children: command }),
        /* @__PURE__ */ a3("small", { class: "quiet", children: duration(elapsed_ms) })
      ] }),
      children: /* @__PURE__ */ a3("pre", { children: [...problems, evidence].join("\n").trim() || "It printed nothing." })
    },
    command
  )) });
}
function VerifierEvidence({ view: { check, steps } }) {
  const tried = steps.filter(({ verifiers }) => verifiers.length > 0);
  if (!check && tried.length === 0) return null;
  const proof = check?.proof;
  return /* @__PURE__ */ a3(Panel, { title: "Verifiers", children: [
    check && /* @__PURE__ */ a3("div", { children: [
      /* @__PURE__ */ a3("h3", { children: [
        "Final check ",
        /* @__PURE__ */ a3(Badge, { status: check.status }),
        " ",
        /* @__PURE__ */ a3("code", { class: "quiet", children: check.commit.slice(0, 12) })
      ] }),
      check.sandbox === "off" && /* @__PURE__ */ a3("p", { class: "notice warn", children: "The sandbox was off, so a worker could have altered this result." }),
      check.concerns.map(({ message }) => /* @__PURE__ */ a3("p", { class: "notice warn", children: [
        check.accepted_by ? `Concern, accepted by ${check.accepted_by}` : "Concern",
        ": ",
        message
      ] }, message)),
      /* @__PURE__ */ a3(Verifiers, { list: check.broken ? [check.broken] : check.verifiers })
    ] }),
    proof && /* @__PURE__ */ a3("div", { children: [
      /* @__PURE__ */ a3("h3", { children: [
        "Proof ",
        /* @__PURE__ */ a3(Badge, { status: proof.result, label: proofLabels[proof.result] })
      ] }),
      proof.reason && /* @__PURE__ */ a3("p", { children: proof.reason }),
      proof.warnings.map(({ file, line, message }) => /* @__PURE__ */ a3("p", { class: "notice warn", children: [
        file,
        ":",
        line,
        ": ",
        message
      ] }, `${file}:${line}`)),
      proof.verifiers.length > 0 && /* @__PURE__ */ a3(Fold, { summary: "The head's tests on the base's code", children: /* @__PURE__ */ a3(Verifiers, { list: proof.verifiers }) })
    ] }),
    tried.length > 0 && /* @__PURE__ */ a3("h3", { children: "Each step, in its own checkout" }),
    tried.map(({ id, title, status, note, verifiers }) => /* @__PURE__ */ a3(
      Fold,
      {
        summary: /* @__PURE__ */ a3($, { children: [
          /* @__PURE__ */ a3(Badge, { status }),
          /* @__PURE__ */ a3("span", { children: title })
        ] }),
        children: [
          /* @__PURE__ */ a3("p", { class: "quiet", children: note }),
          /* @__PURE__ */ a3(Verifiers, { list: verifiers })
        ]
      },
      id
    ))
  ] });
}
function QaFindings({ reports }) {
  if (reports.length === 0) return null;
  return /* @__PURE__ */ a3(Panel, { title: "QA", children: reports.toReversed().map(({ round, verdict, summary, issues }) => /* @__PURE__ */ a3("div", { children: [
    /* @__PURE__ */ a3("h3", { children: [
      "Round ",
      round,
      " ",
      /* @__PURE__ */ a3(Badge, { status: verdict })
    ] }),
    /* @__PURE__ */ a3("p", { class: "prose", children: summary }),
    issues.map(({ severity, title, detail, file, line, suggested_fix }) => /* @__PURE__ */ a3("div", { class: "item", children: [
      /* @__PURE__ */ a3(Badge, { status: severity }),
      " ",
      /* @__PURE__ */ a3("strong", { children: title }),
      " ",
      file && /* @__PURE__ */ a3("code", { class: "quiet", children: line ? `${file}:${line}` : file }),
      /* @__PURE__ */ a3("p", { class: "prose", children: detail }),
      suggested_fix && /* @__PURE__ */ a3("p", { class: "prose quiet", children: [
        "Suggested: ",
        suggested_fix
      ] })
    ] }, title))
  ] }, round)) });
}

// task/plan-graph.tsx
var WIDTH = 190;
var HEIGHT = 68;
var COLUMN = WIDTH + 40;
var ROW = HEIGHT + 14;
function withOrder({ steps, plan }) {
  const ranks = (plan?.phases ?? []).flatMap(({ parallel, subtasks }) => parallel ? [subtasks] : subtasks.map((subtask) => [subtask])).filter((rank) => rank.length > 0).map((rank) => rank.map(({ id }) => id));
  return steps.map((step) => {
    const before = ranks[ranks.findIndex((rank) => rank.includes(step.id)) - 1] ?? [];
    return { ...step, dependsOn: [...step.dependsOn, ...before] };
  });
}
function layOut(steps) {
  const depths = /* @__PURE__ */ new Map();
  const depthOf = (id) => {
    if (!depths.has(id)) {
      depths.set(id, 0);
      const before = steps.find((step) => step.id === id)?.dependsOn ?? [];
      depths.set(id, Math.max(-1, ...before.map(depthOf)) + 1);
    }
    return depths.get(id) ?? 0;
  };
  return steps.map((step, index) => {
    const depth = depthOf(step.id);
    const above = steps.slice(0, index).filter(({ id }) => depthOf(id) === depth);
    return { step, x: depth * COLUMN + 1, y: above.length * ROW + 1 };
  });
}
function PlanPanel({ view }) {
  const subtasks = view.plan?.phases.flatMap((phase) => phase.subtasks) ?? [];
  return /* @__PURE__ */ a3(Panel, { title: "Plan", children: [
    /* @__PURE__ */ a3("p", { class: "prose", children: view.plan?.approach }),
    /* @__PURE__ */ a3(Graph, { steps: withOrder(view) }),
    subtasks.map(({ id, title, description, verification }) => /* @__PURE__ */ a3(Fold, { summary: title, children: [
      /* @__PURE__ */ a3("p", { class: "prose", children: description }),
      verification.map((command) => /* @__PURE__ */ a3("pre", { children: [
        "$ ",
        command
      ] }, command))
    ] }, id))
  ] });
}
function Graph({ steps }) {
  const nodes = layOut(steps);
  const width = Math.max(...nodes.map(({ x: x3 }) => x3)) + WIDTH + 1;
  const height = Math.max(...nodes.map(({ y: y3 }) => y3)) + HEIGHT + 1;
  return /* @__PURE__ */ a3("div", { class: "graph", children: /* @__PURE__ */ a3("svg", { width, height, "aria-label": "The steps, each to the right of those it waits for", children: [
    nodes.flatMap(
      (to) => nodes.filter(({ step }) => to.step.dependsOn.includes(step.id)).map((from) => /* @__PURE__ */ a3(
        "path",
        {
          d: `M${from.x + WIDTH} ${from.y + HEIGHT / 2} H${to.x - 40} c20 0 14 ${to.y - from.y} 34 ${to.y - from.y} h5 m-5 -4 l5 4 l-5 4`
        },
        `${from.step.id} ${to.step.id}`
      ))
    ),
    nodes.map(({ step, x: x3, y: y3 }) => /* @__PURE__ */ a3("foreignObject", { x: x3, y: y3, width: WIDTH, height: HEIGHT, children: /* @__PURE__ */ a3("div", { class: `node ${toneOf(step.status)}`, title: step.title, children: [
      /* @__PURE__ */ a3("strong", { children: step.title }),
      /* @__PURE__ */ a3("small", { children: [
        words(step.status),
        step.attempts > 1 && ` \xB7 ${step.attempts} attempts`
      ] })
    ] }) }, step.id))
  ] }) });
}

// task/timeline.tsx
function spansOf(log) {
  const spans = [];
  const open = /* @__PURE__ */ new Map();
  let clock = 0;
  let previous;
  const mark = (id, isCut, status) => {
    const span = open.get(id) ?? { id, isCut, status, start: clock, end: clock };
    span.status = status;
    if (status !== "in_progress") open.delete(id);
    else if (!open.has(id)) {
      open.set(id, span);
      spans.push(span);
    }
  };
  for (const { at, event } of log) {
    if (event.type === "approval_resolved") continue;
    if (event.type === "run_started") for (const { id, isCut } of open.values()) mark(id, isCut, "paused");
    else clock += Date.parse(at) - (previous ?? Date.parse(at));
    previous = Date.parse(at);
    for (const span of open.values()) span.end = clock;
    if (event.type === "phase_started") mark(event.phase, false, "in_progress");
    if (event.type === "phase_finished") mark(event.phase, false, event.success ? "done" : "failed");
    if (event.type === "subtask_updated") mark(event.subtask, true, event.status);
  }
  return spans;
}
function Timeline({
  path,
  steps,
  running
}) {
  const { value: spans = [], error } = useLive(
    async () => spansOf(await get(`${path}/events`))
  );
  const total = Math.max(1, ...spans.map(({ end }) => end));
  return /* @__PURE__ */ a3(Panel, { title: "Timeline", children: [
    /* @__PURE__ */ a3(ErrorMessage, { text: error }),
    spans.map(({ id, isCut, status, start, end }) => {
      const name = isCut && steps.find((step) => step.id === id)?.title || id;
      const shown = status === "in_progress" && !running ? "paused" : status;
      return /* @__PURE__ */ a3("div", { class: `span ${toneOf(shown)}`, children: [
        /* @__PURE__ */ a3("span", { class: isCut ? "cut quiet" : "", title: name, children: name }),
        /* @__PURE__ */ a3("svg", { role: "img", "aria-label": words(shown), children: /* @__PURE__ */ a3(
          "rect",
          {
            x: `${start / total * 98}%`,
            width: `${(end - start) / total * 98 + 2}%`,
            height: "8",
            rx: "3"
          }
        ) }),
        /* @__PURE__ */ a3("small", { class: "quiet", children: shown === "done" ? duration(end - start) : words(shown) })
      ] }, `${id} ${start}`);
    })
  ] });
}

// task/tool-calls.tsx
function ToolCalls({ path }) {
  const { value, error } = useLive(() => get(`${path}/trace`));
  return /* @__PURE__ */ a3(Panel, { title: "Tool calls", children: [
    /* @__PURE__ */ a3(ErrorMessage, { text: error }),
    value?.calls.length === 0 && /* @__PURE__ */ a3("p", { class: "quiet", children: "No agent has reported a tool call." }),
    /* @__PURE__ */ a3("div", { class: "calls", children: value?.calls.map((call, index) => /* @__PURE__ */ a3(ToolCall, { path, call }, index)) })
  ] });
}
function ToolCall({ path, call }) {
  const [output, setOutput] = s2();
  const load = async () => {
    const response = await request(`${path}/trace/${encodeURIComponent(call.call)}/output`);
    return `${await response.text()}${response.headers.has("x-vibe-truncated") ? "\n[cut here]" : ""}`;
  };
  const summary = /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(
      Badge,
      {
        status: call.is_error ? "failed" : "call",
        label: call.is_error ? `${call.tool} failed` : call.tool
      }
    ),
    /* @__PURE__ */ a3("code", { children: Object.values(call.input ?? {}).find((value) => typeof value === "string")?.slice(0, 200) }),
    /* @__PURE__ */ a3("small", { class: "quiet", children: [
      call.role,
      " ",
      typeof call.duration_ms === "number" && duration(call.duration_ms)
    ] })
  ] });
  return /* @__PURE__ */ a3(Fold, { summary, children: [
    /* @__PURE__ */ a3("pre", { children: JSON.stringify(call.input, null, 2) }),
    /* @__PURE__ */ a3("pre", { children: output ?? call.preview }),
    call.output_file && /* @__PURE__ */ a3("button", { type: "button", onClick: () => load().catch(messageOf).then(setOutput), children: "Load the whole output" })
  ] });
}

// task/task-page.tsx
function TaskPage({ path }) {
  const { value: detail, error } = useLive(() => get(path));
  if (!detail) return /* @__PURE__ */ a3(ErrorMessage, { text: error });
  const { task, view } = detail;
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("p", { class: "line", children: [
      /* @__PURE__ */ a3("a", { href: "#/", children: "\u2190 Tasks" }),
      /* @__PURE__ */ a3("span", { class: "quiet", children: [
        "#",
        detail.number
      ] }),
      /* @__PURE__ */ a3(Badge, { status: task.status }),
      /* @__PURE__ */ a3(RunBadge, { row: detail }),
      /* @__PURE__ */ a3("code", { class: "quiet", children: task.branch })
    ] }),
    /* @__PURE__ */ a3(Title, { text: task.title }),
    /* @__PURE__ */ a3("p", { class: "prose", children: task.description }),
    /* @__PURE__ */ a3(ErrorMessage, { text: error }),
    view.run?.last_error && !view.run.pending_approval && /* @__PURE__ */ a3("p", { class: "notice warn", children: view.run.last_error }),
    /* @__PURE__ */ a3(Actions, { path, detail }),
    /* @__PURE__ */ a3("div", { class: "halves", children: [
      /* @__PURE__ */ a3("div", { children: [
        view.steps.length > 0 && /* @__PURE__ */ a3(PlanPanel, { view }),
        /* @__PURE__ */ a3(VerifierEvidence, { view }),
        /* @__PURE__ */ a3(QaFindings, { reports: detail.qa_reports }),
        view.run && /* @__PURE__ */ a3(Diff, { path })
      ] }),
      /* @__PURE__ */ a3("div", { children: [
        /* @__PURE__ */ a3(Cost, { view }),
        view.spec && /* @__PURE__ */ a3(Specification, { spec: view.spec }),
        view.run && /* @__PURE__ */ a3(Timeline, { path, steps: view.steps, running: detail.running }),
        view.run && /* @__PURE__ */ a3(ToolCalls, { path })
      ] })
    ] })
  ] });
}
function Cost({ view: { run, costUsd } }) {
  if (!run) return null;
  const figures = {
    Cost: typeof costUsd === "number" ? `$${costUsd.toFixed(2)}` : "unknown",
    "Tokens in": run.usage.input_tokens.toLocaleString(),
    "Tokens out": run.usage.output_tokens.toLocaleString(),
    Active: duration(run.active_ms)
  };
  return /* @__PURE__ */ a3("dl", { class: "panel figures", children: Object.entries(figures).map(([name, figure]) => /* @__PURE__ */ a3("div", { children: [
    /* @__PURE__ */ a3("dt", { class: "quiet", children: name }),
    /* @__PURE__ */ a3("dd", { children: figure })
  ] }, name)) });
}
function Specification({ spec }) {
  return /* @__PURE__ */ a3(Panel, { title: "Spec", children: [
    /* @__PURE__ */ a3("p", { class: "prose", children: spec.summary }),
    spec.requirements.map(({ id, description, acceptance }) => /* @__PURE__ */ a3("div", { class: "item", children: [
      /* @__PURE__ */ a3(Badge, { status: "requirement", label: id }),
      " ",
      description,
      /* @__PURE__ */ a3("ul", { class: "quiet", children: acceptance.map((text) => /* @__PURE__ */ a3("li", { children: text }, text)) })
    ] }, id)),
    spec.context.assumptions.map((text) => /* @__PURE__ */ a3("p", { class: "quiet", children: [
      "Assumed: ",
      text
    ] }, text)),
    spec.body && /* @__PURE__ */ a3("p", { class: "prose", children: spec.body })
  ] });
}

// task-columns.tsx
var tones2 = {
  Backlog: "backlog",
  "In progress": "building",
  Review: "review",
  Ready: "ready",
  Done: "done",
  Stopped: "failed"
};
function TaskColumns() {
  const { value, error } = useLive(() => get("/tasks"));
  const focused = document.activeElement?.id;
  d2(() => {
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  });
  const rows = (value ?? []).filter((row) => row.error === void 0).sort((a4, b) => b.number - a4.number);
  const shared = new Set(
    value?.flatMap(({ number }, at) => value[at + 1]?.number === number ? number : [])
  );
  const refOf = ({ number, task }) => shared.has(number) ? task.id : String(number);
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3(Title, { text: "Tasks" }),
    /* @__PURE__ */ a3(ErrorMessage, { text: error }),
    value?.map(
      (row) => row.error && /* @__PURE__ */ a3(ErrorMessage, { text: `Task ${row.number} cannot be read. ${row.error}` }, row.number)
    ),
    value?.length === 0 && /* @__PURE__ */ a3("p", { children: [
      "There are no tasks yet. Add one with ",
      /* @__PURE__ */ a3("code", { children: "vibe task add" }),
      "."
    ] }),
    /* @__PURE__ */ a3("div", { class: "columns", children: value && columns.map((name) => {
      const cards = rows.filter(({ state }) => states[state.name].column === name);
      return /* @__PURE__ */ a3("section", { "aria-label": name, class: toneOf(tones2[name]), children: [
        /* @__PURE__ */ a3("h2", { children: [
          name,
          " ",
          /* @__PURE__ */ a3("span", { class: "quiet", children: cards.length })
        ] }),
        cards.map((row) => /* @__PURE__ */ a3("a", { id: `task-${refOf(row)}`, class: "card", href: `#/tasks/${refOf(row)}`, children: [
          /* @__PURE__ */ a3("strong", { children: row.task.title }),
          /* @__PURE__ */ a3("span", { class: "line", children: [
            /* @__PURE__ */ a3("span", { class: "quiet", children: [
              "#",
              row.number
            ] }),
            (name === "In progress" || name === "Stopped") && /* @__PURE__ */ a3(Badge, { status: row.task.status }),
            /* @__PURE__ */ a3(RunBadge, { row })
          ] })
        ] }, refOf(row)))
      ] }, name);
    }) })
  ] });
}

// main.tsx
function Board({ task }) {
  const connected = useStream();
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("header", { class: "bar", children: [
      /* @__PURE__ */ a3("a", { href: "#/", children: "Vibe Dispatch" }),
      /* @__PURE__ */ a3("span", { role: "status", class: `badge ${connected ? "good" : "warn"}`, children: connected ? "live" : "not connected" })
    ] }),
    /* @__PURE__ */ a3("main", { children: task ? /* @__PURE__ */ a3(TaskPage, { path: `/tasks/${task}` }, task) : /* @__PURE__ */ a3(TaskColumns, {}) })
  ] });
}
function show() {
  takeToken();
  J(/* @__PURE__ */ a3(Board, { task: /^#\/tasks\/([\w-]+)$/.exec(location.hash)?.[1] }), document.body);
}
addEventListener("hashchange", show);
addEventListener("focus", refresh);
show();
