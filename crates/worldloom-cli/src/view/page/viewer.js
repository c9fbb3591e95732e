/* Built from web/src. For the libraries in it, see licences.txt. */
var ly=Object.create;var wm=Object.defineProperty;var cy=Object.getOwnPropertyDescriptor;var hy=Object.getOwnPropertyNames;var uy=Object.getPrototypeOf,dy=Object.prototype.hasOwnProperty;var fy=(i,t)=>()=>{try{return t||i((t={exports:{}}).exports,t),t.exports}catch(e){throw t=0,e}};var py=(i,t,e,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of hy(t))!dy.call(i,r)&&r!==e&&wm(i,r,{get:()=>t[r],enumerable:!(n=cy(t,r))||n.enumerable});return i};var ha=(i,t,e)=>(e=i!=null?ly(uy(i)):{},py(t||!i||!i.__esModule?wm(e,"default",{value:i,enumerable:!0}):e,i));var no=fy((vc,E_)=>{(function(i,t){typeof vc=="object"&&typeof E_<"u"?t(vc):typeof define=="function"&&define.amd?define(["exports"],t):(i=typeof globalThis<"u"?globalThis:i||self,t(i.leaflet={}))})(vc,(function(i){"use strict";var t="1.9.4";function e(s){var a,h,p,v;for(h=1,p=arguments.length;h<p;h++){v=arguments[h];for(a in v)s[a]=v[a]}return s}var n=Object.create||(function(){function s(){}return function(a){return s.prototype=a,new s}})();function r(s,a){var h=Array.prototype.slice;if(s.bind)
return s.bind.apply(s,h.call(arguments,1));var p=h.call(arguments,2);return function(){return s.apply(a,p.length?p.concat(h.call(arguments)):arguments)}}var o=0;function l(s){return"_leaflet_id"in s||(s._leaflet_id=++o),s._leaflet_id}function c(s,a,h){var p,v,E,B;return B=function(){p=!1,v&&(E.apply(h,v),v=!1)},E=function(){p?v=arguments:(s.apply(h,arguments),setTimeout(B,a),p=!0)},E}function u(s,a,h){var p=a[1],v=a[0],E=p-v;return s===p&&h?s:((s-v)%E+E)%E+v}function d(){return!1}function f(s,a){
if(a===!1)return s;var h=Math.pow(10,a===void 0?6:a);return Math.round(s*h)/h}function g(s){return s.trim?s.trim():s.replace(/^\s+|\s+$/g,"")}function _(s){return g(s).split(/\s+/)}function m(s,a){Object.prototype.hasOwnProperty.call(s,"options")||(s.options=s.options?n(s.options):{});for(var h in a)s.options[h]=a[h];return s.options}function b(s,a,h){var p=[];for(var v in s)p.push(encodeURIComponent(h?v.toUpperCase():v)+"="+encodeURIComponent(s[v]));return(!a||a.indexOf("?")===-1?"?":"&")+p.join(
"&")}var A=/\{ *([\w_ -]+) *\}/g;function x(s,a){return s.replace(A,function(h,p){var v=a[p];if(v===void 0)throw new Error("No value provided for variable "+h);return typeof v=="function"&&(v=v(a)),v})}var y=Array.isArray||function(s){return Object.prototype.toString.call(s)==="[object Array]"};function C(s,a){for(var h=0;h<s.length;h++)if(s[h]===a)return h;return-1}var D="data:image/gif;base64,R0lGODlhAQABAAD/ACwAAAAAAQABAAACADs=";function P(s){return window["webkit"+s]||window["moz"+s]||window["\
ms"+s]}var O=0;function I(s){var a=+new Date,h=Math.max(0,16-(a-O));return O=a+h,window.setTimeout(s,h)}var S=window.requestAnimationFrame||P("RequestAnimationFrame")||I,R=window.cancelAnimationFrame||P("CancelAnimationFrame")||P("CancelRequestAnimationFrame")||function(s){window.clearTimeout(s)};function z(s,a,h){if(h&&S===I)s.call(a);else return S.call(window,r(s,a))}function U(s){s&&R.call(window,s)}var W={__proto__:null,extend:e,create:n,bind:r,get lastId(){return o},stamp:l,throttle:c,wrapNum:u,
falseFn:d,formatNum:f,trim:g,splitWords:_,setOptions:m,getParamString:b,template:x,isArray:y,indexOf:C,emptyImageUrl:D,requestFn:S,cancelFn:R,requestAnimFrame:z,cancelAnimFrame:U};function Z(){}Z.extend=function(s){var a=function(){m(this),this.initialize&&this.initialize.apply(this,arguments),this.callInitHooks()},h=a.__super__=this.prototype,p=n(h);p.constructor=a,a.prototype=p;for(var v in this)Object.prototype.hasOwnProperty.call(this,v)&&v!=="prototype"&&v!=="__super__"&&(a[v]=this[v]);return s.
statics&&e(a,s.statics),s.includes&&(H(s.includes),e.apply(null,[p].concat(s.includes))),e(p,s),delete p.statics,delete p.includes,p.options&&(p.options=h.options?n(h.options):{},e(p.options,s.options)),p._initHooks=[],p.callInitHooks=function(){if(!this._initHooksCalled){h.callInitHooks&&h.callInitHooks.call(this),this._initHooksCalled=!0;for(var E=0,B=p._initHooks.length;E<B;E++)p._initHooks[E].call(this)}},a},Z.include=function(s){var a=this.prototype.options;return e(this.prototype,s),s.options&&
(this.prototype.options=a,this.mergeOptions(s.options)),this},Z.mergeOptions=function(s){return e(this.prototype.options,s),this},Z.addInitHook=function(s){var a=Array.prototype.slice.call(arguments,1),h=typeof s=="function"?s:function(){this[s].apply(this,a)};return this.prototype._initHooks=this.prototype._initHooks||[],this.prototype._initHooks.push(h),this};function H(s){if(!(typeof L>"u"||!L||!L.Mixin)){s=y(s)?s:[s];for(var a=0;a<s.length;a++)s[a]===L.Mixin.Events&&console.warn("Deprecated \
include of L.Mixin.Events: this property will be removed in future releases, please inherit from L.Evented instead.",new Error().stack)}}var Y={on:function(s,a,h){if(typeof s=="object")for(var p in s)this._on(p,s[p],a);else{s=_(s);for(var v=0,E=s.length;v<E;v++)this._on(s[v],a,h)}return this},off:function(s,a,h){if(!arguments.length)delete this._events;else if(typeof s=="object")for(var p in s)this._off(p,s[p],a);else{s=_(s);for(var v=arguments.length===1,E=0,B=s.length;E<B;E++)v?this._off(s[E]):
this._off(s[E],a,h)}return this},_on:function(s,a,h,p){if(typeof a!="function"){console.warn("wrong listener type: "+typeof a);return}if(this._listens(s,a,h)===!1){h===this&&(h=void 0);var v={fn:a,ctx:h};p&&(v.once=!0),this._events=this._events||{},this._events[s]=this._events[s]||[],this._events[s].push(v)}},_off:function(s,a,h){var p,v,E;if(this._events&&(p=this._events[s],!!p)){if(arguments.length===1){if(this._firingCount)for(v=0,E=p.length;v<E;v++)p[v].fn=d;delete this._events[s];return}if(typeof a!=
"function"){console.warn("wrong listener type: "+typeof a);return}var B=this._listens(s,a,h);if(B!==!1){var j=p[B];this._firingCount&&(j.fn=d,this._events[s]=p=p.slice()),p.splice(B,1)}}},fire:function(s,a,h){if(!this.listens(s,h))return this;var p=e({},a,{type:s,target:this,sourceTarget:a&&a.sourceTarget||this});if(this._events){var v=this._events[s];if(v){this._firingCount=this._firingCount+1||1;for(var E=0,B=v.length;E<B;E++){var j=v[E],st=j.fn;j.once&&this.off(s,st,j.ctx),st.call(j.ctx||this,
p)}this._firingCount--}}return h&&this._propagateEvent(p),this},listens:function(s,a,h,p){typeof s!="string"&&console.warn('"string" type argument expected');var v=a;typeof a!="function"&&(p=!!a,v=void 0,h=void 0);var E=this._events&&this._events[s];if(E&&E.length&&this._listens(s,v,h)!==!1)return!0;if(p){for(var B in this._eventParents)if(this._eventParents[B].listens(s,a,h,p))return!0}return!1},_listens:function(s,a,h){if(!this._events)return!1;var p=this._events[s]||[];if(!a)return!!p.length;
h===this&&(h=void 0);for(var v=0,E=p.length;v<E;v++)if(p[v].fn===a&&p[v].ctx===h)return v;return!1},once:function(s,a,h){if(typeof s=="object")for(var p in s)this._on(p,s[p],a,!0);else{s=_(s);for(var v=0,E=s.length;v<E;v++)this._on(s[v],a,h,!0)}return this},addEventParent:function(s){return this._eventParents=this._eventParents||{},this._eventParents[l(s)]=s,this},removeEventParent:function(s){return this._eventParents&&delete this._eventParents[l(s)],this},_propagateEvent:function(s){for(var a in this.
_eventParents)this._eventParents[a].fire(s.type,e({layer:s.target,propagatedFrom:s.target},s),!0)}};Y.addEventListener=Y.on,Y.removeEventListener=Y.clearAllEventListeners=Y.off,Y.addOneTimeEventListener=Y.once,Y.fireEvent=Y.fire,Y.hasEventListeners=Y.listens;var it=Z.extend(Y);function $(s,a,h){this.x=h?Math.round(s):s,this.y=h?Math.round(a):a}var nt=Math.trunc||function(s){return s>0?Math.floor(s):Math.ceil(s)};$.prototype={clone:function(){return new $(this.x,this.y)},add:function(s){return this.
clone()._add(tt(s))},_add:function(s){return this.x+=s.x,this.y+=s.y,this},subtract:function(s){return this.clone()._subtract(tt(s))},_subtract:function(s){return this.x-=s.x,this.y-=s.y,this},divideBy:function(s){return this.clone()._divideBy(s)},_divideBy:function(s){return this.x/=s,this.y/=s,this},multiplyBy:function(s){return this.clone()._multiplyBy(s)},_multiplyBy:function(s){return this.x*=s,this.y*=s,this},scaleBy:function(s){return new $(this.x*s.x,this.y*s.y)},unscaleBy:function(s){return new $(
this.x/s.x,this.y/s.y)},round:function(){return this.clone()._round()},_round:function(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this},floor:function(){return this.clone()._floor()},_floor:function(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this},ceil:function(){return this.clone()._ceil()},_ceil:function(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this},trunc:function(){return this.clone()._trunc()},_trunc:function(){return this.x=nt(this.x),this.
y=nt(this.y),this},distanceTo:function(s){s=tt(s);var a=s.x-this.x,h=s.y-this.y;return Math.sqrt(a*a+h*h)},equals:function(s){return s=tt(s),s.x===this.x&&s.y===this.y},contains:function(s){return s=tt(s),Math.abs(s.x)<=Math.abs(this.x)&&Math.abs(s.y)<=Math.abs(this.y)},toString:function(){return"Point("+f(this.x)+", "+f(this.y)+")"}};function tt(s,a,h){return s instanceof $?s:y(s)?new $(s[0],s[1]):s==null?s:typeof s=="object"&&"x"in s&&"y"in s?new $(s.x,s.y):new $(s,a,h)}function et(s,a){if(s)for(var h=a?
[s,a]:s,p=0,v=h.length;p<v;p++)this.extend(h[p])}et.prototype={extend:function(s){var a,h;if(!s)return this;if(s instanceof $||typeof s[0]=="number"||"x"in s)a=h=tt(s);else if(s=ct(s),a=s.min,h=s.max,!a||!h)return this;return!this.min&&!this.max?(this.min=a.clone(),this.max=h.clone()):(this.min.x=Math.min(a.x,this.min.x),this.max.x=Math.max(h.x,this.max.x),this.min.y=Math.min(a.y,this.min.y),this.max.y=Math.max(h.y,this.max.y)),this},getCenter:function(s){return tt((this.min.x+this.max.x)/2,(this.
min.y+this.max.y)/2,s)},getBottomLeft:function(){return tt(this.min.x,this.max.y)},getTopRight:function(){return tt(this.max.x,this.min.y)},getTopLeft:function(){return this.min},getBottomRight:function(){return this.max},getSize:function(){return this.max.subtract(this.min)},contains:function(s){var a,h;return typeof s[0]=="number"||s instanceof $?s=tt(s):s=ct(s),s instanceof et?(a=s.min,h=s.max):a=h=s,a.x>=this.min.x&&h.x<=this.max.x&&a.y>=this.min.y&&h.y<=this.max.y},intersects:function(s){s=
ct(s);var a=this.min,h=this.max,p=s.min,v=s.max,E=v.x>=a.x&&p.x<=h.x,B=v.y>=a.y&&p.y<=h.y;return E&&B},overlaps:function(s){s=ct(s);var a=this.min,h=this.max,p=s.min,v=s.max,E=v.x>a.x&&p.x<h.x,B=v.y>a.y&&p.y<h.y;return E&&B},isValid:function(){return!!(this.min&&this.max)},pad:function(s){var a=this.min,h=this.max,p=Math.abs(a.x-h.x)*s,v=Math.abs(a.y-h.y)*s;return ct(tt(a.x-p,a.y-v),tt(h.x+p,h.y+v))},equals:function(s){return s?(s=ct(s),this.min.equals(s.getTopLeft())&&this.max.equals(s.getBottomRight())):
!1}};function ct(s,a){return!s||s instanceof et?s:new et(s,a)}function yt(s,a){if(s)for(var h=a?[s,a]:s,p=0,v=h.length;p<v;p++)this.extend(h[p])}yt.prototype={extend:function(s){var a=this._southWest,h=this._northEast,p,v;if(s instanceof Bt)p=s,v=s;else if(s instanceof yt){if(p=s._southWest,v=s._northEast,!p||!v)return this}else return s?this.extend(Q(s)||St(s)):this;return!a&&!h?(this._southWest=new Bt(p.lat,p.lng),this._northEast=new Bt(v.lat,v.lng)):(a.lat=Math.min(p.lat,a.lat),a.lng=Math.min(
p.lng,a.lng),h.lat=Math.max(v.lat,h.lat),h.lng=Math.max(v.lng,h.lng)),this},pad:function(s){var a=this._southWest,h=this._northEast,p=Math.abs(a.lat-h.lat)*s,v=Math.abs(a.lng-h.lng)*s;return new yt(new Bt(a.lat-p,a.lng-v),new Bt(h.lat+p,h.lng+v))},getCenter:function(){return new Bt((this._southWest.lat+this._northEast.lat)/2,(this._southWest.lng+this._northEast.lng)/2)},getSouthWest:function(){return this._southWest},getNorthEast:function(){return this._northEast},getNorthWest:function(){return new Bt(
this.getNorth(),this.getWest())},getSouthEast:function(){return new Bt(this.getSouth(),this.getEast())},getWest:function(){return this._southWest.lng},getSouth:function(){return this._southWest.lat},getEast:function(){return this._northEast.lng},getNorth:function(){return this._northEast.lat},contains:function(s){typeof s[0]=="number"||s instanceof Bt||"lat"in s?s=Q(s):s=St(s);var a=this._southWest,h=this._northEast,p,v;return s instanceof yt?(p=s.getSouthWest(),v=s.getNorthEast()):p=v=s,p.lat>=
a.lat&&v.lat<=h.lat&&p.lng>=a.lng&&v.lng<=h.lng},intersects:function(s){s=St(s);var a=this._southWest,h=this._northEast,p=s.getSouthWest(),v=s.getNorthEast(),E=v.lat>=a.lat&&p.lat<=h.lat,B=v.lng>=a.lng&&p.lng<=h.lng;return E&&B},overlaps:function(s){s=St(s);var a=this._southWest,h=this._northEast,p=s.getSouthWest(),v=s.getNorthEast(),E=v.lat>a.lat&&p.lat<h.lat,B=v.lng>a.lng&&p.lng<h.lng;return E&&B},toBBoxString:function(){return[this.getWest(),this.getSouth(),this.getEast(),this.getNorth()].join(
",")},equals:function(s,a){return s?(s=St(s),this._southWest.equals(s.getSouthWest(),a)&&this._northEast.equals(s.getNorthEast(),a)):!1},isValid:function(){return!!(this._southWest&&this._northEast)}};function St(s,a){return s instanceof yt?s:new yt(s,a)}function Bt(s,a,h){if(isNaN(s)||isNaN(a))throw new Error("Invalid LatLng object: ("+s+", "+a+")");this.lat=+s,this.lng=+a,h!==void 0&&(this.alt=+h)}Bt.prototype={equals:function(s,a){if(!s)return!1;s=Q(s);var h=Math.max(Math.abs(this.lat-s.lat),
Math.abs(this.lng-s.lng));return h<=(a===void 0?1e-9:a)},toString:function(s){return"LatLng("+f(this.lat,s)+", "+f(this.lng,s)+")"},distanceTo:function(s){return Nt.distance(this,Q(s))},wrap:function(){return Nt.wrapLatLng(this)},toBounds:function(s){var a=180*s/40075017,h=a/Math.cos(Math.PI/180*this.lat);return St([this.lat-a,this.lng-h],[this.lat+a,this.lng+h])},clone:function(){return new Bt(this.lat,this.lng,this.alt)}};function Q(s,a,h){return s instanceof Bt?s:y(s)&&typeof s[0]!="object"?s.
length===3?new Bt(s[0],s[1],s[2]):s.length===2?new Bt(s[0],s[1]):null:s==null?s:typeof s=="object"&&"lat"in s?new Bt(s.lat,"lng"in s?s.lng:s.lon,s.alt):a===void 0?null:new Bt(s,a,h)}var wt={latLngToPoint:function(s,a){var h=this.projection.project(s),p=this.scale(a);return this.transformation._transform(h,p)},pointToLatLng:function(s,a){var h=this.scale(a),p=this.transformation.untransform(s,h);return this.projection.unproject(p)},project:function(s){return this.projection.project(s)},unproject:function(s){
return this.projection.unproject(s)},scale:function(s){return 256*Math.pow(2,s)},zoom:function(s){return Math.log(s/256)/Math.LN2},getProjectedBounds:function(s){if(this.infinite)return null;var a=this.projection.bounds,h=this.scale(s),p=this.transformation.transform(a.min,h),v=this.transformation.transform(a.max,h);return new et(p,v)},infinite:!1,wrapLatLng:function(s){var a=this.wrapLng?u(s.lng,this.wrapLng,!0):s.lng,h=this.wrapLat?u(s.lat,this.wrapLat,!0):s.lat,p=s.alt;return new Bt(h,a,p)},wrapLatLngBounds:function(s){
var a=s.getCenter(),h=this.wrapLatLng(a),p=a.lat-h.lat,v=a.lng-h.lng;if(p===0&&v===0)return s;var E=s.getSouthWest(),B=s.getNorthEast(),j=new Bt(E.lat-p,E.lng-v),st=new Bt(B.lat-p,B.lng-v);return new yt(j,st)}},Nt=e({},wt,{wrapLng:[-180,180],R:6371e3,distance:function(s,a){var h=Math.PI/180,p=s.lat*h,v=a.lat*h,E=Math.sin((a.lat-s.lat)*h/2),B=Math.sin((a.lng-s.lng)*h/2),j=E*E+Math.cos(p)*Math.cos(v)*B*B,st=2*Math.atan2(Math.sqrt(j),Math.sqrt(1-j));return this.R*st}}),Vt=6378137,Ct={R:Vt,MAX_LATITUDE:85.0511287798,
project:function(s){var a=Math.PI/180,h=this.MAX_LATITUDE,p=Math.max(Math.min(h,s.lat),-h),v=Math.sin(p*a);return new $(this.R*s.lng*a,this.R*Math.log((1+v)/(1-v))/2)},unproject:function(s){var a=180/Math.PI;return new Bt((2*Math.atan(Math.exp(s.y/this.R))-Math.PI/2)*a,s.x*a/this.R)},bounds:(function(){var s=Vt*Math.PI;return new et([-s,-s],[s,s])})()};function Qt(s,a,h,p){if(y(s)){this._a=s[0],this._b=s[1],this._c=s[2],this._d=s[3];return}this._a=s,this._b=a,this._c=h,this._d=p}Qt.prototype={transform:function(s,a){
return this._transform(s.clone(),a)},_transform:function(s,a){return a=a||1,s.x=a*(this._a*s.x+this._b),s.y=a*(this._c*s.y+this._d),s},untransform:function(s,a){return a=a||1,new $((s.x/a-this._b)/this._a,(s.y/a-this._d)/this._c)}};function Le(s,a,h,p){return new Qt(s,a,h,p)}var Gt=e({},Nt,{code:"EPSG:3857",projection:Ct,transformation:(function(){var s=.5/(Math.PI*Ct.R);return Le(s,.5,-s,.5)})()}),xe=e({},Gt,{code:"EPSG:900913"});function Te(s){return document.createElementNS("http://www.w3.org\
/2000/svg",s)}function le(s,a){var h="",p,v,E,B,j,st;for(p=0,E=s.length;p<E;p++){for(j=s[p],v=0,B=j.length;v<B;v++)st=j[v],h+=(v?"L":"M")+st.x+" "+st.y;h+=a?ot.svg?"z":"x":""}return h||"M0 0"}var Xe=document.documentElement.style,Ee="ActiveXObject"in window,Ln=Ee&&!document.addEventListener,Ae="msLaunchUri"in navigator&&!("documentMode"in document),xn=Dt("webkit"),Ke=Dt("android"),mn=Dt("android 2")||Dt("android 3"),In=parseInt(/WebKit\/([0-9]+)|$/.exec(navigator.userAgent)[1],10),Nn=Ke&&Dt("Goo\
gle")&&In<537&&!("AudioNode"in window),V=!!window.opera,Sn=!Ae&&Dt("chrome"),Ce=Dt("gecko")&&!xn&&!V&&!Ee,Ie=!Sn&&Dt("safari"),Tt=Dt("phantom"),Ge="OTransition"in Xe,Zt=navigator.platform.indexOf("Win")===0,Jt=Ee&&"transition"in Xe,N="WebKitCSSMatrix"in window&&"m11"in new window.WebKitCSSMatrix&&!mn,M="MozPerspective"in Xe,K=!window.L_DISABLE_3D&&(Jt||N||M)&&!Ge&&!Tt,dt=typeof orientation<"u"||Dt("mobile"),ht=dt&&xn,xt=dt&&N,Et=!window.PointerEvent&&window.MSPointerEvent,at=!!(window.PointerEvent||
Et),lt="ontouchstart"in window||!!window.TouchEvent,bt=!window.L_NO_TOUCH&&(lt||at),kt=dt&&V,F=dt&&Ce,rt=(window.devicePixelRatio||window.screen.deviceXDPI/window.screen.logicalXDPI)>1,ft=(function(){var s=!1;try{var a=Object.defineProperty({},"passive",{get:function(){s=!0}});window.addEventListener("testPassiveEventSupport",d,a),window.removeEventListener("testPassiveEventSupport",d,a)}catch{}return s})(),gt=(function(){return!!document.createElement("canvas").getContext})(),At=!!(document.createElementNS&&
Te("svg").createSVGRect),Rt=!!At&&(function(){var s=document.createElement("div");return s.innerHTML="<svg/>",(s.firstChild&&s.firstChild.namespaceURI)==="http://www.w3.org/2000/svg"})(),qt=!At&&(function(){try{var s=document.createElement("div");s.innerHTML='<v:shape adj="1"/>';var a=s.firstChild;return a.style.behavior="url(#default#VML)",a&&typeof a.adj=="object"}catch{return!1}})(),pt=navigator.platform.indexOf("Mac")===0,ee=navigator.platform.indexOf("Linux")===0;function Dt(s){return navigator.
userAgent.toLowerCase().indexOf(s)>=0}var ot={ie:Ee,ielt9:Ln,edge:Ae,webkit:xn,android:Ke,android23:mn,androidStock:Nn,opera:V,chrome:Sn,gecko:Ce,safari:Ie,phantom:Tt,opera12:Ge,win:Zt,ie3d:Jt,webkit3d:N,gecko3d:M,any3d:K,mobile:dt,mobileWebkit:ht,mobileWebkit3d:xt,msPointer:Et,pointer:at,touch:bt,touchNative:lt,mobileOpera:kt,mobileGecko:F,retina:rt,passiveEvents:ft,canvas:gt,svg:At,vml:qt,inlineSvg:Rt,mac:pt,linux:ee},ne=ot.msPointer?"MSPointerDown":"pointerdown",ze=ot.msPointer?"MSPointerMove":
"pointermove",Dn=ot.msPointer?"MSPointerUp":"pointerup",jo=ot.msPointer?"MSPointerCancel":"pointercancel",js={touchstart:ne,touchmove:ze,touchend:Dn,touchcancel:jo},El={touchstart:er,touchmove:tr,touchend:tr,touchcancel:tr},Ki={},Qo=!1;function $i(s,a,h){return a==="touchstart"&&Rl(),El[a]?(h=El[a].bind(this,h),s.addEventListener(js[a],h,!1),h):(console.warn("wrong event specified:",a),d)}function ta(s,a,h){if(!js[a]){console.warn("wrong event specified:",a);return}s.removeEventListener(js[a],h,
!1)}function Al(s){Ki[s.pointerId]=s}function Cl(s){Ki[s.pointerId]&&(Ki[s.pointerId]=s)}function Qs(s){delete Ki[s.pointerId]}function Rl(){Qo||(document.addEventListener(ne,Al,!0),document.addEventListener(ze,Cl,!0),document.addEventListener(Dn,Qs,!0),document.addEventListener(jo,Qs,!0),Qo=!0)}function tr(s,a){if(a.pointerType!==(a.MSPOINTER_TYPE_MOUSE||"mouse")){a.touches=[];for(var h in Ki)a.touches.push(Ki[h]);a.changedTouches=[a],s(a)}}function er(s,a){a.MSPOINTER_TYPE_TOUCH&&a.pointerType===
a.MSPOINTER_TYPE_TOUCH&&un(a),tr(s,a)}function Ou(s){var a={},h,p;for(p in s)h=s[p],a[p]=h&&h.bind?h.bind(s):h;return s=a,a.type="dblclick",a.detail=2,a.isTrusted=!1,a._simulated=!0,a}var Pl=200;function Ll(s,a){s.addEventListener("dblclick",a);var h=0,p;function v(E){if(E.detail!==1){p=E.detail;return}if(!(E.pointerType==="mouse"||E.sourceCapabilities&&!E.sourceCapabilities.firesTouchEvents)){var B=zp(E);if(!(B.some(function(st){return st instanceof HTMLLabelElement&&st.attributes.for})&&!B.some(
function(st){return st instanceof HTMLInputElement||st instanceof HTMLSelectElement}))){var j=Date.now();j-h<=Pl?(p++,p===2&&a(Ou(E))):p=1,h=j}}}return s.addEventListener("click",v),{dblclick:a,simDblclick:v}}function Uu(s,a){s.removeEventListener("dblclick",a.dblclick),s.removeEventListener("click",a.simDblclick)}var ea=Re(["transform","webkitTransform","OTransform","MozTransform","msTransform"]),nr=Re(["webkitTransition","transition","OTransition","MozTransition","msTransition"]),na=nr==="webk\
itTransition"||nr==="OTransition"?nr+"End":"transitionend";function T(s){return typeof s=="string"?document.getElementById(s):s}function k(s,a){var h=s.style[a]||s.currentStyle&&s.currentStyle[a];if((!h||h==="auto")&&document.defaultView){var p=document.defaultView.getComputedStyle(s,null);h=p?p[a]:null}return h==="auto"?null:h}function q(s,a,h){var p=document.createElement(s);return p.className=a||"",h&&h.appendChild(p),p}function G(s){var a=s.parentNode;a&&a.removeChild(s)}function J(s){for(;s.
firstChild;)s.removeChild(s.firstChild)}function vt(s){var a=s.parentNode;a&&a.lastChild!==s&&a.appendChild(s)}function Ot(s){var a=s.parentNode;a&&a.firstChild!==s&&a.insertBefore(s,a.firstChild)}function Mt(s,a){if(s.classList!==void 0)return s.classList.contains(a);var h=se(s);return h.length>0&&new RegExp("(^|\\s)"+a+"(\\s|$)").test(h)}function ut(s,a){if(s.classList!==void 0)for(var h=_(a),p=0,v=h.length;p<v;p++)s.classList.add(h[p]);else if(!Mt(s,a)){var E=se(s);Xt(s,(E?E+" ":"")+a)}}function Pt(s,a){
s.classList!==void 0?s.classList.remove(a):Xt(s,g((" "+se(s)+" ").replace(" "+a+" "," ")))}function Xt(s,a){s.className.baseVal===void 0?s.className=a:s.className.baseVal=a}function se(s){return s.correspondingElement&&(s=s.correspondingElement),s.className.baseVal===void 0?s.className:s.className.baseVal}function It(s,a){"opacity"in s.style?s.style.opacity=a:"filter"in s.style&&re(s,a)}function re(s,a){var h=!1,p="DXImageTransform.Microsoft.Alpha";try{h=s.filters.item(p)}catch{if(a===1)return}a=
Math.round(a*100),h?(h.Enabled=a!==100,h.Opacity=a):s.style.filter+=" progid:"+p+"(opacity="+a+")"}function Re(s){for(var a=document.documentElement.style,h=0;h<s.length;h++)if(s[h]in a)return s[h];return!1}function _e(s,a,h){var p=a||new $(0,0);s.style[ea]=(ot.ie3d?"translate("+p.x+"px,"+p.y+"px)":"translate3d("+p.x+"px,"+p.y+"px,0)")+(h?" scale("+h+")":"")}function jt(s,a){s._leaflet_pos=a,ot.any3d?_e(s,a):(s.style.left=a.x+"px",s.style.top=a.y+"px")}function Fe(s){return s._leaflet_pos||new $(
0,0)}var Ft,Ze,pe;if("onselectstart"in document)Ft=function(){Wt(window,"selectstart",un)},Ze=function(){Ne(window,"selectstart",un)};else{var Gn=Re(["userSelect","WebkitUserSelect","OUserSelect","MozUserSelect","msUserSelect"]);Ft=function(){if(Gn){var s=document.documentElement.style;pe=s[Gn],s[Gn]="none"}},Ze=function(){Gn&&(document.documentElement.style[Gn]=pe,pe=void 0)}}function $e(){Wt(window,"dragstart",un)}function ws(){Ne(window,"dragstart",un)}var Wn,fi;function de(s){for(;s.tabIndex===
-1;)s=s.parentNode;s.style&&(He(),Wn=s,fi=s.style.outlineStyle,s.style.outlineStyle="none",Wt(window,"keydown",He))}function He(){Wn&&(Wn.style.outlineStyle=fi,Wn=void 0,fi=void 0,Ne(window,"keydown",He))}function On(s){do s=s.parentNode;while((!s.offsetWidth||!s.offsetHeight)&&s!==document.body);return s}function Me(s){var a=s.getBoundingClientRect();return{x:a.width/s.offsetWidth||1,y:a.height/s.offsetHeight||1,boundingClientRect:a}}var qe={__proto__:null,TRANSFORM:ea,TRANSITION:nr,TRANSITION_END:na,
get:T,getStyle:k,create:q,remove:G,empty:J,toFront:vt,toBack:Ot,hasClass:Mt,addClass:ut,removeClass:Pt,setClass:Xt,getClass:se,setOpacity:It,testProp:Re,setTransform:_e,setPosition:jt,getPosition:Fe,get disableTextSelection(){return Ft},get enableTextSelection(){return Ze},disableImageDrag:$e,enableImageDrag:ws,preventOutline:de,restoreOutline:He,getSizedParentNode:On,getScale:Me};function Wt(s,a,h,p){if(a&&typeof a=="object")for(var v in a)Bu(s,v,a[v],h);else{a=_(a);for(var E=0,B=a.length;E<B;E++)
Bu(s,a[E],h,p)}return this}var Xn="_leaflet_events";function Ne(s,a,h,p){if(arguments.length===1)kp(s),delete s[Xn];else if(a&&typeof a=="object")for(var v in a)ku(s,v,a[v],h);else if(a=_(a),arguments.length===2)kp(s,function(j){return C(a,j)!==-1});else for(var E=0,B=a.length;E<B;E++)ku(s,a[E],h,p);return this}function kp(s,a){for(var h in s[Xn]){var p=h.split(/\d/)[0];(!a||a(p))&&ku(s,p,null,null,h)}}var Fu={mouseenter:"mouseover",mouseleave:"mouseout",wheel:!("onwheel"in window)&&"mousewheel"};
function Bu(s,a,h,p){var v=a+l(h)+(p?"_"+l(p):"");if(s[Xn]&&s[Xn][v])return this;var E=function(j){return h.call(p||s,j||window.event)},B=E;!ot.touchNative&&ot.pointer&&a.indexOf("touch")===0?E=$i(s,a,E):ot.touch&&a==="dblclick"?E=Ll(s,E):"addEventListener"in s?a==="touchstart"||a==="touchmove"||a==="wheel"||a==="mousewheel"?s.addEventListener(Fu[a]||a,E,ot.passiveEvents?{passive:!1}:!1):a==="mouseenter"||a==="mouseleave"?(E=function(j){j=j||window.event,Hu(s,j)&&B(j)},s.addEventListener(Fu[a],E,
!1)):s.addEventListener(a,B,!1):s.attachEvent("on"+a,E),s[Xn]=s[Xn]||{},s[Xn][v]=E}function ku(s,a,h,p,v){v=v||a+l(h)+(p?"_"+l(p):"");var E=s[Xn]&&s[Xn][v];if(!E)return this;!ot.touchNative&&ot.pointer&&a.indexOf("touch")===0?ta(s,a,E):ot.touch&&a==="dblclick"?Uu(s,E):"removeEventListener"in s?s.removeEventListener(Fu[a]||a,E,!1):s.detachEvent("on"+a,E),s[Xn][v]=null}function ir(s){return s.stopPropagation?s.stopPropagation():s.originalEvent?s.originalEvent._stopped=!0:s.cancelBubble=!0,this}function zu(s){
return Bu(s,"wheel",ir),this}function ia(s){return Wt(s,"mousedown touchstart dblclick contextmenu",ir),s._leaflet_disable_click=!0,this}function un(s){return s.preventDefault?s.preventDefault():s.returnValue=!1,this}function sr(s){return un(s),ir(s),this}function zp(s){if(s.composedPath)return s.composedPath();for(var a=[],h=s.target;h;)a.push(h),h=h.parentNode;return a}function Hp(s,a){if(!a)return new $(s.clientX,s.clientY);var h=Me(a),p=h.boundingClientRect;return new $((s.clientX-p.left)/h.
x-a.clientLeft,(s.clientY-p.top)/h.y-a.clientTop)}var m0=ot.linux&&ot.chrome?window.devicePixelRatio:ot.mac?window.devicePixelRatio*3:window.devicePixelRatio>0?2*window.devicePixelRatio:1;function Vp(s){return ot.edge?s.wheelDeltaY/2:s.deltaY&&s.deltaMode===0?-s.deltaY/m0:s.deltaY&&s.deltaMode===1?-s.deltaY*20:s.deltaY&&s.deltaMode===2?-s.deltaY*60:s.deltaX||s.deltaZ?0:s.wheelDelta?(s.wheelDeltaY||s.wheelDelta)/2:s.detail&&Math.abs(s.detail)<32765?-s.detail*20:s.detail?s.detail/-32765*60:0}function Hu(s,a){
var h=a.relatedTarget;if(!h)return!0;try{for(;h&&h!==s;)h=h.parentNode}catch{return!1}return h!==s}var _0={__proto__:null,on:Wt,off:Ne,stopPropagation:ir,disableScrollPropagation:zu,disableClickPropagation:ia,preventDefault:un,stop:sr,getPropagationPath:zp,getMousePosition:Hp,getWheelDelta:Vp,isExternalTarget:Hu,addListener:Wt,removeListener:Ne},Gp=it.extend({run:function(s,a,h,p){this.stop(),this._el=s,this._inProgress=!0,this._duration=h||.25,this._easeOutPower=1/Math.max(p||.5,.2),this._startPos=
Fe(s),this._offset=a.subtract(this._startPos),this._startTime=+new Date,this.fire("start"),this._animate()},stop:function(){this._inProgress&&(this._step(!0),this._complete())},_animate:function(){this._animId=z(this._animate,this),this._step()},_step:function(s){var a=+new Date-this._startTime,h=this._duration*1e3;a<h?this._runFrame(this._easeOut(a/h),s):(this._runFrame(1),this._complete())},_runFrame:function(s,a){var h=this._startPos.add(this._offset.multiplyBy(s));a&&h._round(),jt(this._el,h),
this.fire("step")},_complete:function(){U(this._animId),this._inProgress=!1,this.fire("end")},_easeOut:function(s){return 1-Math.pow(1-s,this._easeOutPower)}}),ge=it.extend({options:{crs:Gt,center:void 0,zoom:void 0,minZoom:void 0,maxZoom:void 0,layers:[],maxBounds:void 0,renderer:void 0,zoomAnimation:!0,zoomAnimationThreshold:4,fadeAnimation:!0,markerZoomAnimation:!0,transform3DLimit:8388608,zoomSnap:1,zoomDelta:1,trackResize:!0},initialize:function(s,a){a=m(this,a),this._handlers=[],this._layers=
{},this._zoomBoundLayers={},this._sizeChanged=!0,this._initContainer(s),this._initLayout(),this._onResize=r(this._onResize,this),this._initEvents(),a.maxBounds&&this.setMaxBounds(a.maxBounds),a.zoom!==void 0&&(this._zoom=this._limitZoom(a.zoom)),a.center&&a.zoom!==void 0&&this.setView(Q(a.center),a.zoom,{reset:!0}),this.callInitHooks(),this._zoomAnimated=nr&&ot.any3d&&!ot.mobileOpera&&this.options.zoomAnimation,this._zoomAnimated&&(this._createAnimProxy(),Wt(this._proxy,na,this._catchTransitionEnd,
this)),this._addLayers(this.options.layers)},setView:function(s,a,h){if(a=a===void 0?this._zoom:this._limitZoom(a),s=this._limitCenter(Q(s),a,this.options.maxBounds),h=h||{},this._stop(),this._loaded&&!h.reset&&h!==!0){h.animate!==void 0&&(h.zoom=e({animate:h.animate},h.zoom),h.pan=e({animate:h.animate,duration:h.duration},h.pan));var p=this._zoom!==a?this._tryAnimatedZoom&&this._tryAnimatedZoom(s,a,h.zoom):this._tryAnimatedPan(s,h.pan);if(p)return clearTimeout(this._sizeTimer),this}return this.
_resetView(s,a,h.pan&&h.pan.noMoveStart),this},setZoom:function(s,a){return this._loaded?this.setView(this.getCenter(),s,{zoom:a}):(this._zoom=s,this)},zoomIn:function(s,a){return s=s||(ot.any3d?this.options.zoomDelta:1),this.setZoom(this._zoom+s,a)},zoomOut:function(s,a){return s=s||(ot.any3d?this.options.zoomDelta:1),this.setZoom(this._zoom-s,a)},setZoomAround:function(s,a,h){var p=this.getZoomScale(a),v=this.getSize().divideBy(2),E=s instanceof $?s:this.latLngToContainerPoint(s),B=E.subtract(
v).multiplyBy(1-1/p),j=this.containerPointToLatLng(v.add(B));return this.setView(j,a,{zoom:h})},_getBoundsCenterZoom:function(s,a){a=a||{},s=s.getBounds?s.getBounds():St(s);var h=tt(a.paddingTopLeft||a.padding||[0,0]),p=tt(a.paddingBottomRight||a.padding||[0,0]),v=this.getBoundsZoom(s,!1,h.add(p));if(v=typeof a.maxZoom=="number"?Math.min(a.maxZoom,v):v,v===1/0)return{center:s.getCenter(),zoom:v};var E=p.subtract(h).divideBy(2),B=this.project(s.getSouthWest(),v),j=this.project(s.getNorthEast(),v),
st=this.unproject(B.add(j).divideBy(2).add(E),v);return{center:st,zoom:v}},fitBounds:function(s,a){if(s=St(s),!s.isValid())throw new Error("Bounds are not valid.");var h=this._getBoundsCenterZoom(s,a);return this.setView(h.center,h.zoom,a)},fitWorld:function(s){return this.fitBounds([[-90,-180],[90,180]],s)},panTo:function(s,a){return this.setView(s,this._zoom,{pan:a})},panBy:function(s,a){if(s=tt(s).round(),a=a||{},!s.x&&!s.y)return this.fire("moveend");if(a.animate!==!0&&!this.getSize().contains(
s))return this._resetView(this.unproject(this.project(this.getCenter()).add(s)),this.getZoom()),this;if(this._panAnim||(this._panAnim=new Gp,this._panAnim.on({step:this._onPanTransitionStep,end:this._onPanTransitionEnd},this)),a.noMoveStart||this.fire("movestart"),a.animate!==!1){ut(this._mapPane,"leaflet-pan-anim");var h=this._getMapPanePos().subtract(s).round();this._panAnim.run(this._mapPane,h,a.duration||.25,a.easeLinearity)}else this._rawPanBy(s),this.fire("move").fire("moveend");return this},
flyTo:function(s,a,h){if(h=h||{},h.animate===!1||!ot.any3d)return this.setView(s,a,h);this._stop();var p=this.project(this.getCenter()),v=this.project(s),E=this.getSize(),B=this._zoom;s=Q(s),a=a===void 0?B:a;var j=Math.max(E.x,E.y),st=j*this.getZoomScale(B,a),mt=v.distanceTo(p)||1,Ut=1.42,$t=Ut*Ut;function ue(Je){var Gl=Je?-1:1,sy=Je?st:j,ry=st*st-j*j+Gl*$t*$t*mt*mt,oy=2*sy*$t*mt,ju=ry/oy,Mm=Math.sqrt(ju*ju+1)-ju,ay=Mm<1e-9?-18:Math.log(Mm);return ay}function bn(Je){return(Math.exp(Je)-Math.exp(
-Je))/2}function ln(Je){return(Math.exp(Je)+Math.exp(-Je))/2}function ei(Je){return bn(Je)/ln(Je)}var Un=ue(0);function Xr(Je){return j*(ln(Un)/ln(Un+Ut*Je))}function ty(Je){return j*(ln(Un)*ei(Un+Ut*Je)-bn(Un))/$t}function ey(Je){return 1-Math.pow(1-Je,1.5)}var ny=Date.now(),Sm=(ue(1)-Un)/Ut,iy=h.duration?1e3*h.duration:1e3*Sm*.8;function bm(){var Je=(Date.now()-ny)/iy,Gl=ey(Je)*Sm;Je<=1?(this._flyToFrame=z(bm,this),this._move(this.unproject(p.add(v.subtract(p).multiplyBy(ty(Gl)/mt)),B),this.getScaleZoom(
j/Xr(Gl),B),{flyTo:!0})):this._move(s,a)._moveEnd(!0)}return this._moveStart(!0,h.noMoveStart),bm.call(this),this},flyToBounds:function(s,a){var h=this._getBoundsCenterZoom(s,a);return this.flyTo(h.center,h.zoom,a)},setMaxBounds:function(s){return s=St(s),this.listens("moveend",this._panInsideMaxBounds)&&this.off("moveend",this._panInsideMaxBounds),s.isValid()?(this.options.maxBounds=s,this._loaded&&this._panInsideMaxBounds(),this.on("moveend",this._panInsideMaxBounds)):(this.options.maxBounds=null,
this)},setMinZoom:function(s){var a=this.options.minZoom;return this.options.minZoom=s,this._loaded&&a!==s&&(this.fire("zoomlevelschange"),this.getZoom()<this.options.minZoom)?this.setZoom(s):this},setMaxZoom:function(s){var a=this.options.maxZoom;return this.options.maxZoom=s,this._loaded&&a!==s&&(this.fire("zoomlevelschange"),this.getZoom()>this.options.maxZoom)?this.setZoom(s):this},panInsideBounds:function(s,a){this._enforcingBounds=!0;var h=this.getCenter(),p=this._limitCenter(h,this._zoom,
St(s));return h.equals(p)||this.panTo(p,a),this._enforcingBounds=!1,this},panInside:function(s,a){a=a||{};var h=tt(a.paddingTopLeft||a.padding||[0,0]),p=tt(a.paddingBottomRight||a.padding||[0,0]),v=this.project(this.getCenter()),E=this.project(s),B=this.getPixelBounds(),j=ct([B.min.add(h),B.max.subtract(p)]),st=j.getSize();if(!j.contains(E)){this._enforcingBounds=!0;var mt=E.subtract(j.getCenter()),Ut=j.extend(E).getSize().subtract(st);v.x+=mt.x<0?-Ut.x:Ut.x,v.y+=mt.y<0?-Ut.y:Ut.y,this.panTo(this.
unproject(v),a),this._enforcingBounds=!1}return this},invalidateSize:function(s){if(!this._loaded)return this;s=e({animate:!1,pan:!0},s===!0?{animate:!0}:s);var a=this.getSize();this._sizeChanged=!0,this._lastCenter=null;var h=this.getSize(),p=a.divideBy(2).round(),v=h.divideBy(2).round(),E=p.subtract(v);return!E.x&&!E.y?this:(s.animate&&s.pan?this.panBy(E):(s.pan&&this._rawPanBy(E),this.fire("move"),s.debounceMoveend?(clearTimeout(this._sizeTimer),this._sizeTimer=setTimeout(r(this.fire,this,"mo\
veend"),200)):this.fire("moveend")),this.fire("resize",{oldSize:a,newSize:h}))},stop:function(){return this.setZoom(this._limitZoom(this._zoom)),this.options.zoomSnap||this.fire("viewreset"),this._stop()},locate:function(s){if(s=this._locateOptions=e({timeout:1e4,watch:!1},s),!("geolocation"in navigator))return this._handleGeolocationError({code:0,message:"Geolocation not supported."}),this;var a=r(this._handleGeolocationResponse,this),h=r(this._handleGeolocationError,this);return s.watch?this._locationWatchId=
navigator.geolocation.watchPosition(a,h,s):navigator.geolocation.getCurrentPosition(a,h,s),this},stopLocate:function(){return navigator.geolocation&&navigator.geolocation.clearWatch&&navigator.geolocation.clearWatch(this._locationWatchId),this._locateOptions&&(this._locateOptions.setView=!1),this},_handleGeolocationError:function(s){if(this._container._leaflet_id){var a=s.code,h=s.message||(a===1?"permission denied":a===2?"position unavailable":"timeout");this._locateOptions.setView&&!this._loaded&&
this.fitWorld(),this.fire("locationerror",{code:a,message:"Geolocation error: "+h+"."})}},_handleGeolocationResponse:function(s){if(this._container._leaflet_id){var a=s.coords.latitude,h=s.coords.longitude,p=new Bt(a,h),v=p.toBounds(s.coords.accuracy*2),E=this._locateOptions;if(E.setView){var B=this.getBoundsZoom(v);this.setView(p,E.maxZoom?Math.min(B,E.maxZoom):B)}var j={latlng:p,bounds:v,timestamp:s.timestamp};for(var st in s.coords)typeof s.coords[st]=="number"&&(j[st]=s.coords[st]);this.fire(
"locationfound",j)}},addHandler:function(s,a){if(!a)return this;var h=this[s]=new a(this);return this._handlers.push(h),this.options[s]&&h.enable(),this},remove:function(){if(this._initEvents(!0),this.options.maxBounds&&this.off("moveend",this._panInsideMaxBounds),this._containerId!==this._container._leaflet_id)throw new Error("Map container is being reused by another instance");try{delete this._container._leaflet_id,delete this._containerId}catch{this._container._leaflet_id=void 0,this._containerId=
void 0}this._locationWatchId!==void 0&&this.stopLocate(),this._stop(),G(this._mapPane),this._clearControlPos&&this._clearControlPos(),this._resizeRequest&&(U(this._resizeRequest),this._resizeRequest=null),this._clearHandlers(),this._loaded&&this.fire("unload");var s;for(s in this._layers)this._layers[s].remove();for(s in this._panes)G(this._panes[s]);return this._layers=[],this._panes=[],delete this._mapPane,delete this._renderer,this},createPane:function(s,a){var h="leaflet-pane"+(s?" leaflet-"+
s.replace("Pane","")+"-pane":""),p=q("div",h,a||this._mapPane);return s&&(this._panes[s]=p),p},getCenter:function(){return this._checkIfLoaded(),this._lastCenter&&!this._moved()?this._lastCenter.clone():this.layerPointToLatLng(this._getCenterLayerPoint())},getZoom:function(){return this._zoom},getBounds:function(){var s=this.getPixelBounds(),a=this.unproject(s.getBottomLeft()),h=this.unproject(s.getTopRight());return new yt(a,h)},getMinZoom:function(){return this.options.minZoom===void 0?this._layersMinZoom||
0:this.options.minZoom},getMaxZoom:function(){return this.options.maxZoom===void 0?this._layersMaxZoom===void 0?1/0:this._layersMaxZoom:this.options.maxZoom},getBoundsZoom:function(s,a,h){s=St(s),h=tt(h||[0,0]);var p=this.getZoom()||0,v=this.getMinZoom(),E=this.getMaxZoom(),B=s.getNorthWest(),j=s.getSouthEast(),st=this.getSize().subtract(h),mt=ct(this.project(j,p),this.project(B,p)).getSize(),Ut=ot.any3d?this.options.zoomSnap:1,$t=st.x/mt.x,ue=st.y/mt.y,bn=a?Math.max($t,ue):Math.min($t,ue);return p=
this.getScaleZoom(bn,p),Ut&&(p=Math.round(p/(Ut/100))*(Ut/100),p=a?Math.ceil(p/Ut)*Ut:Math.floor(p/Ut)*Ut),Math.max(v,Math.min(E,p))},getSize:function(){return(!this._size||this._sizeChanged)&&(this._size=new $(this._container.clientWidth||0,this._container.clientHeight||0),this._sizeChanged=!1),this._size.clone()},getPixelBounds:function(s,a){var h=this._getTopLeftPoint(s,a);return new et(h,h.add(this.getSize()))},getPixelOrigin:function(){return this._checkIfLoaded(),this._pixelOrigin},getPixelWorldBounds:function(s){
return this.options.crs.getProjectedBounds(s===void 0?this.getZoom():s)},getPane:function(s){return typeof s=="string"?this._panes[s]:s},getPanes:function(){return this._panes},getContainer:function(){return this._container},getZoomScale:function(s,a){var h=this.options.crs;return a=a===void 0?this._zoom:a,h.scale(s)/h.scale(a)},getScaleZoom:function(s,a){var h=this.options.crs;a=a===void 0?this._zoom:a;var p=h.zoom(s*h.scale(a));return isNaN(p)?1/0:p},project:function(s,a){return a=a===void 0?this.
_zoom:a,this.options.crs.latLngToPoint(Q(s),a)},unproject:function(s,a){return a=a===void 0?this._zoom:a,this.options.crs.pointToLatLng(tt(s),a)},layerPointToLatLng:function(s){var a=tt(s).add(this.getPixelOrigin());return this.unproject(a)},latLngToLayerPoint:function(s){var a=this.project(Q(s))._round();return a._subtract(this.getPixelOrigin())},wrapLatLng:function(s){return this.options.crs.wrapLatLng(Q(s))},wrapLatLngBounds:function(s){return this.options.crs.wrapLatLngBounds(St(s))},distance:function(s,a){
return this.options.crs.distance(Q(s),Q(a))},containerPointToLayerPoint:function(s){return tt(s).subtract(this._getMapPanePos())},layerPointToContainerPoint:function(s){return tt(s).add(this._getMapPanePos())},containerPointToLatLng:function(s){var a=this.containerPointToLayerPoint(tt(s));return this.layerPointToLatLng(a)},latLngToContainerPoint:function(s){return this.layerPointToContainerPoint(this.latLngToLayerPoint(Q(s)))},mouseEventToContainerPoint:function(s){return Hp(s,this._container)},
mouseEventToLayerPoint:function(s){return this.containerPointToLayerPoint(this.mouseEventToContainerPoint(s))},mouseEventToLatLng:function(s){return this.layerPointToLatLng(this.mouseEventToLayerPoint(s))},_initContainer:function(s){var a=this._container=T(s);if(a){if(a._leaflet_id)throw new Error("Map container is already initialized.")}else throw new Error("Map container not found.");Wt(a,"scroll",this._onScroll,this),this._containerId=l(a)},_initLayout:function(){var s=this._container;this._fadeAnimated=
this.options.fadeAnimation&&ot.any3d,ut(s,"leaflet-container"+(ot.touch?" leaflet-touch":"")+(ot.retina?" leaflet-retina":"")+(ot.ielt9?" leaflet-oldie":"")+(ot.safari?" leaflet-safari":"")+(this._fadeAnimated?" leaflet-fade-anim":""));var a=k(s,"position");a!=="absolute"&&a!=="relative"&&a!=="fixed"&&a!=="sticky"&&(s.style.position="relative"),this._initPanes(),this._initControlPos&&this._initControlPos()},_initPanes:function(){var s=this._panes={};this._paneRenderers={},this._mapPane=this.createPane(
"mapPane",this._container),jt(this._mapPane,new $(0,0)),this.createPane("tilePane"),this.createPane("overlayPane"),this.createPane("shadowPane"),this.createPane("markerPane"),this.createPane("tooltipPane"),this.createPane("popupPane"),this.options.markerZoomAnimation||(ut(s.markerPane,"leaflet-zoom-hide"),ut(s.shadowPane,"leaflet-zoom-hide"))},_resetView:function(s,a,h){jt(this._mapPane,new $(0,0));var p=!this._loaded;this._loaded=!0,a=this._limitZoom(a),this.fire("viewprereset");var v=this._zoom!==
a;this._moveStart(v,h)._move(s,a)._moveEnd(v),this.fire("viewreset"),p&&this.fire("load")},_moveStart:function(s,a){return s&&this.fire("zoomstart"),a||this.fire("movestart"),this},_move:function(s,a,h,p){a===void 0&&(a=this._zoom);var v=this._zoom!==a;return this._zoom=a,this._lastCenter=s,this._pixelOrigin=this._getNewPixelOrigin(s),p?h&&h.pinch&&this.fire("zoom",h):((v||h&&h.pinch)&&this.fire("zoom",h),this.fire("move",h)),this},_moveEnd:function(s){return s&&this.fire("zoomend"),this.fire("m\
oveend")},_stop:function(){return U(this._flyToFrame),this._panAnim&&this._panAnim.stop(),this},_rawPanBy:function(s){jt(this._mapPane,this._getMapPanePos().subtract(s))},_getZoomSpan:function(){return this.getMaxZoom()-this.getMinZoom()},_panInsideMaxBounds:function(){this._enforcingBounds||this.panInsideBounds(this.options.maxBounds)},_checkIfLoaded:function(){if(!this._loaded)throw new Error("Set map center and zoom first.")},_initEvents:function(s){this._targets={},this._targets[l(this._container)]=
this;var a=s?Ne:Wt;a(this._container,"click dblclick mousedown mouseup mouseover mouseout mousemove contextmenu keypress keydown keyup",this._handleDOMEvent,this),this.options.trackResize&&a(window,"resize",this._onResize,this),ot.any3d&&this.options.transform3DLimit&&(s?this.off:this.on).call(this,"moveend",this._onMoveEnd)},_onResize:function(){U(this._resizeRequest),this._resizeRequest=z(function(){this.invalidateSize({debounceMoveend:!0})},this)},_onScroll:function(){this._container.scrollTop=
0,this._container.scrollLeft=0},_onMoveEnd:function(){var s=this._getMapPanePos();Math.max(Math.abs(s.x),Math.abs(s.y))>=this.options.transform3DLimit&&this._resetView(this.getCenter(),this.getZoom())},_findEventTargets:function(s,a){for(var h=[],p,v=a==="mouseout"||a==="mouseover",E=s.target||s.srcElement,B=!1;E;){if(p=this._targets[l(E)],p&&(a==="click"||a==="preclick")&&this._draggableMoved(p)){B=!0;break}if(p&&p.listens(a,!0)&&(v&&!Hu(E,s)||(h.push(p),v))||E===this._container)break;E=E.parentNode}
return!h.length&&!B&&!v&&this.listens(a,!0)&&(h=[this]),h},_isClickDisabled:function(s){for(;s&&s!==this._container;){if(s._leaflet_disable_click)return!0;s=s.parentNode}},_handleDOMEvent:function(s){var a=s.target||s.srcElement;if(!(!this._loaded||a._leaflet_disable_events||s.type==="click"&&this._isClickDisabled(a))){var h=s.type;h==="mousedown"&&de(a),this._fireDOMEvent(s,h)}},_mouseEvents:["click","dblclick","mouseover","mouseout","contextmenu"],_fireDOMEvent:function(s,a,h){if(s.type==="cli\
ck"){var p=e({},s);p.type="preclick",this._fireDOMEvent(p,p.type,h)}var v=this._findEventTargets(s,a);if(h){for(var E=[],B=0;B<h.length;B++)h[B].listens(a,!0)&&E.push(h[B]);v=E.concat(v)}if(v.length){a==="contextmenu"&&un(s);var j=v[0],st={originalEvent:s};if(s.type!=="keypress"&&s.type!=="keydown"&&s.type!=="keyup"){var mt=j.getLatLng&&(!j._radius||j._radius<=10);st.containerPoint=mt?this.latLngToContainerPoint(j.getLatLng()):this.mouseEventToContainerPoint(s),st.layerPoint=this.containerPointToLayerPoint(
st.containerPoint),st.latlng=mt?j.getLatLng():this.layerPointToLatLng(st.layerPoint)}for(B=0;B<v.length;B++)if(v[B].fire(a,st,!0),st.originalEvent._stopped||v[B].options.bubblingMouseEvents===!1&&C(this._mouseEvents,a)!==-1)return}},_draggableMoved:function(s){return s=s.dragging&&s.dragging.enabled()?s:this,s.dragging&&s.dragging.moved()||this.boxZoom&&this.boxZoom.moved()},_clearHandlers:function(){for(var s=0,a=this._handlers.length;s<a;s++)this._handlers[s].disable()},whenReady:function(s,a){
return this._loaded?s.call(a||this,{target:this}):this.on("load",s,a),this},_getMapPanePos:function(){return Fe(this._mapPane)||new $(0,0)},_moved:function(){var s=this._getMapPanePos();return s&&!s.equals([0,0])},_getTopLeftPoint:function(s,a){var h=s&&a!==void 0?this._getNewPixelOrigin(s,a):this.getPixelOrigin();return h.subtract(this._getMapPanePos())},_getNewPixelOrigin:function(s,a){var h=this.getSize()._divideBy(2);return this.project(s,a)._subtract(h)._add(this._getMapPanePos())._round()},
_latLngToNewLayerPoint:function(s,a,h){var p=this._getNewPixelOrigin(h,a);return this.project(s,a)._subtract(p)},_latLngBoundsToNewLayerBounds:function(s,a,h){var p=this._getNewPixelOrigin(h,a);return ct([this.project(s.getSouthWest(),a)._subtract(p),this.project(s.getNorthWest(),a)._subtract(p),this.project(s.getSouthEast(),a)._subtract(p),this.project(s.getNorthEast(),a)._subtract(p)])},_getCenterLayerPoint:function(){return this.containerPointToLayerPoint(this.getSize()._divideBy(2))},_getCenterOffset:function(s){
return this.latLngToLayerPoint(s).subtract(this._getCenterLayerPoint())},_limitCenter:function(s,a,h){if(!h)return s;var p=this.project(s,a),v=this.getSize().divideBy(2),E=new et(p.subtract(v),p.add(v)),B=this._getBoundsOffset(E,h,a);return Math.abs(B.x)<=1&&Math.abs(B.y)<=1?s:this.unproject(p.add(B),a)},_limitOffset:function(s,a){if(!a)return s;var h=this.getPixelBounds(),p=new et(h.min.add(s),h.max.add(s));return s.add(this._getBoundsOffset(p,a))},_getBoundsOffset:function(s,a,h){var p=ct(this.
project(a.getNorthEast(),h),this.project(a.getSouthWest(),h)),v=p.min.subtract(s.min),E=p.max.subtract(s.max),B=this._rebound(v.x,-E.x),j=this._rebound(v.y,-E.y);return new $(B,j)},_rebound:function(s,a){return s+a>0?Math.round(s-a)/2:Math.max(0,Math.ceil(s))-Math.max(0,Math.floor(a))},_limitZoom:function(s){var a=this.getMinZoom(),h=this.getMaxZoom(),p=ot.any3d?this.options.zoomSnap:1;return p&&(s=Math.round(s/p)*p),Math.max(a,Math.min(h,s))},_onPanTransitionStep:function(){this.fire("move")},_onPanTransitionEnd:function(){
Pt(this._mapPane,"leaflet-pan-anim"),this.fire("moveend")},_tryAnimatedPan:function(s,a){var h=this._getCenterOffset(s)._trunc();return(a&&a.animate)!==!0&&!this.getSize().contains(h)?!1:(this.panBy(h,a),!0)},_createAnimProxy:function(){var s=this._proxy=q("div","leaflet-proxy leaflet-zoom-animated");this._panes.mapPane.appendChild(s),this.on("zoomanim",function(a){var h=ea,p=this._proxy.style[h];_e(this._proxy,this.project(a.center,a.zoom),this.getZoomScale(a.zoom,1)),p===this._proxy.style[h]&&
this._animatingZoom&&this._onZoomTransitionEnd()},this),this.on("load moveend",this._animMoveEnd,this),this._on("unload",this._destroyAnimProxy,this)},_destroyAnimProxy:function(){G(this._proxy),this.off("load moveend",this._animMoveEnd,this),delete this._proxy},_animMoveEnd:function(){var s=this.getCenter(),a=this.getZoom();_e(this._proxy,this.project(s,a),this.getZoomScale(a,1))},_catchTransitionEnd:function(s){this._animatingZoom&&s.propertyName.indexOf("transform")>=0&&this._onZoomTransitionEnd()},
_nothingToAnimate:function(){return!this._container.getElementsByClassName("leaflet-zoom-animated").length},_tryAnimatedZoom:function(s,a,h){if(this._animatingZoom)return!0;if(h=h||{},!this._zoomAnimated||h.animate===!1||this._nothingToAnimate()||Math.abs(a-this._zoom)>this.options.zoomAnimationThreshold)return!1;var p=this.getZoomScale(a),v=this._getCenterOffset(s)._divideBy(1-1/p);return h.animate!==!0&&!this.getSize().contains(v)?!1:(z(function(){this._moveStart(!0,h.noMoveStart||!1)._animateZoom(
s,a,!0)},this),!0)},_animateZoom:function(s,a,h,p){this._mapPane&&(h&&(this._animatingZoom=!0,this._animateToCenter=s,this._animateToZoom=a,ut(this._mapPane,"leaflet-zoom-anim")),this.fire("zoomanim",{center:s,zoom:a,noUpdate:p}),this._tempFireZoomEvent||(this._tempFireZoomEvent=this._zoom!==this._animateToZoom),this._move(this._animateToCenter,this._animateToZoom,void 0,!0),setTimeout(r(this._onZoomTransitionEnd,this),250))},_onZoomTransitionEnd:function(){this._animatingZoom&&(this._mapPane&&Pt(
this._mapPane,"leaflet-zoom-anim"),this._animatingZoom=!1,this._move(this._animateToCenter,this._animateToZoom,void 0,!0),this._tempFireZoomEvent&&this.fire("zoom"),delete this._tempFireZoomEvent,this.fire("move"),this._moveEnd(!0))}});function g0(s,a){return new ge(s,a)}var pi=Z.extend({options:{position:"topright"},initialize:function(s){m(this,s)},getPosition:function(){return this.options.position},setPosition:function(s){var a=this._map;return a&&a.removeControl(this),this.options.position=
s,a&&a.addControl(this),this},getContainer:function(){return this._container},addTo:function(s){this.remove(),this._map=s;var a=this._container=this.onAdd(s),h=this.getPosition(),p=s._controlCorners[h];return ut(a,"leaflet-control"),h.indexOf("bottom")!==-1?p.insertBefore(a,p.firstChild):p.appendChild(a),this._map.on("unload",this.remove,this),this},remove:function(){return this._map?(G(this._container),this.onRemove&&this.onRemove(this._map),this._map.off("unload",this.remove,this),this._map=null,
this):this},_refocusOnMap:function(s){this._map&&s&&s.screenX>0&&s.screenY>0&&this._map.getContainer().focus()}}),sa=function(s){return new pi(s)};ge.include({addControl:function(s){return s.addTo(this),this},removeControl:function(s){return s.remove(),this},_initControlPos:function(){var s=this._controlCorners={},a="leaflet-",h=this._controlContainer=q("div",a+"control-container",this._container);function p(v,E){var B=a+v+" "+a+E;s[v+E]=q("div",B,h)}p("top","left"),p("top","right"),p("bottom","\
left"),p("bottom","right")},_clearControlPos:function(){for(var s in this._controlCorners)G(this._controlCorners[s]);G(this._controlContainer),delete this._controlCorners,delete this._controlContainer}});var Wp=pi.extend({options:{collapsed:!0,position:"topright",autoZIndex:!0,hideSingleBase:!1,sortLayers:!1,sortFunction:function(s,a,h,p){return h<p?-1:p<h?1:0}},initialize:function(s,a,h){m(this,h),this._layerControlInputs=[],this._layers=[],this._lastZIndex=0,this._handlingClick=!1,this._preventClick=
!1;for(var p in s)this._addLayer(s[p],p);for(p in a)this._addLayer(a[p],p,!0)},onAdd:function(s){this._initLayout(),this._update(),this._map=s,s.on("zoomend",this._checkDisabledLayers,this);for(var a=0;a<this._layers.length;a++)this._layers[a].layer.on("add remove",this._onLayerChange,this);return this._container},addTo:function(s){return pi.prototype.addTo.call(this,s),this._expandIfNotCollapsed()},onRemove:function(){this._map.off("zoomend",this._checkDisabledLayers,this);for(var s=0;s<this._layers.
length;s++)this._layers[s].layer.off("add remove",this._onLayerChange,this)},addBaseLayer:function(s,a){return this._addLayer(s,a),this._map?this._update():this},addOverlay:function(s,a){return this._addLayer(s,a,!0),this._map?this._update():this},removeLayer:function(s){s.off("add remove",this._onLayerChange,this);var a=this._getLayer(l(s));return a&&this._layers.splice(this._layers.indexOf(a),1),this._map?this._update():this},expand:function(){ut(this._container,"leaflet-control-layers-expande\
d"),this._section.style.height=null;var s=this._map.getSize().y-(this._container.offsetTop+50);return s<this._section.clientHeight?(ut(this._section,"leaflet-control-layers-scrollbar"),this._section.style.height=s+"px"):Pt(this._section,"leaflet-control-layers-scrollbar"),this._checkDisabledLayers(),this},collapse:function(){return Pt(this._container,"leaflet-control-layers-expanded"),this},_initLayout:function(){var s="leaflet-control-layers",a=this._container=q("div",s),h=this.options.collapsed;
a.setAttribute("aria-haspopup",!0),ia(a),zu(a);var p=this._section=q("section",s+"-list");h&&(this._map.on("click",this.collapse,this),Wt(a,{mouseenter:this._expandSafely,mouseleave:this.collapse},this));var v=this._layersLink=q("a",s+"-toggle",a);v.href="#",v.title="Layers",v.setAttribute("role","button"),Wt(v,{keydown:function(E){E.keyCode===13&&this._expandSafely()},click:function(E){un(E),this._expandSafely()}},this),h||this.expand(),this._baseLayersList=q("div",s+"-base",p),this._separator=
q("div",s+"-separator",p),this._overlaysList=q("div",s+"-overlays",p),a.appendChild(p)},_getLayer:function(s){for(var a=0;a<this._layers.length;a++)if(this._layers[a]&&l(this._layers[a].layer)===s)return this._layers[a]},_addLayer:function(s,a,h){this._map&&s.on("add remove",this._onLayerChange,this),this._layers.push({layer:s,name:a,overlay:h}),this.options.sortLayers&&this._layers.sort(r(function(p,v){return this.options.sortFunction(p.layer,v.layer,p.name,v.name)},this)),this.options.autoZIndex&&
s.setZIndex&&(this._lastZIndex++,s.setZIndex(this._lastZIndex)),this._expandIfNotCollapsed()},_update:function(){if(!this._container)return this;J(this._baseLayersList),J(this._overlaysList),this._layerControlInputs=[];var s,a,h,p,v=0;for(h=0;h<this._layers.length;h++)p=this._layers[h],this._addItem(p),a=a||p.overlay,s=s||!p.overlay,v+=p.overlay?0:1;return this.options.hideSingleBase&&(s=s&&v>1,this._baseLayersList.style.display=s?"":"none"),this._separator.style.display=a&&s?"":"none",this},_onLayerChange:function(s){
this._handlingClick||this._update();var a=this._getLayer(l(s.target)),h=a.overlay?s.type==="add"?"overlayadd":"overlayremove":s.type==="add"?"baselayerchange":null;h&&this._map.fire(h,a)},_createRadioElement:function(s,a){var h='<input type="radio" class="leaflet-control-layers-selector" name="'+s+'"'+(a?' checked="checked"':"")+"/>",p=document.createElement("div");return p.innerHTML=h,p.firstChild},_addItem:function(s){var a=document.createElement("label"),h=this._map.hasLayer(s.layer),p;s.overlay?
(p=document.createElement("input"),p.type="checkbox",p.className="leaflet-control-layers-selector",p.defaultChecked=h):p=this._createRadioElement("leaflet-base-layers_"+l(this),h),this._layerControlInputs.push(p),p.layerId=l(s.layer),Wt(p,"click",this._onInputClick,this);var v=document.createElement("span");v.innerHTML=" "+s.name;var E=document.createElement("span");a.appendChild(E),E.appendChild(p),E.appendChild(v);var B=s.overlay?this._overlaysList:this._baseLayersList;return B.appendChild(a),
this._checkDisabledLayers(),a},_onInputClick:function(){if(!this._preventClick){var s=this._layerControlInputs,a,h,p=[],v=[];this._handlingClick=!0;for(var E=s.length-1;E>=0;E--)a=s[E],h=this._getLayer(a.layerId).layer,a.checked?p.push(h):a.checked||v.push(h);for(E=0;E<v.length;E++)this._map.hasLayer(v[E])&&this._map.removeLayer(v[E]);for(E=0;E<p.length;E++)this._map.hasLayer(p[E])||this._map.addLayer(p[E]);this._handlingClick=!1,this._refocusOnMap()}},_checkDisabledLayers:function(){for(var s=this.
_layerControlInputs,a,h,p=this._map.getZoom(),v=s.length-1;v>=0;v--)a=s[v],h=this._getLayer(a.layerId).layer,a.disabled=h.options.minZoom!==void 0&&p<h.options.minZoom||h.options.maxZoom!==void 0&&p>h.options.maxZoom},_expandIfNotCollapsed:function(){return this._map&&!this.options.collapsed&&this.expand(),this},_expandSafely:function(){var s=this._section;this._preventClick=!0,Wt(s,"click",un),this.expand();var a=this;setTimeout(function(){Ne(s,"click",un),a._preventClick=!1})}}),v0=function(s,a,h){
return new Wp(s,a,h)},Vu=pi.extend({options:{position:"topleft",zoomInText:'<span aria-hidden="true">+</span>',zoomInTitle:"Zoom in",zoomOutText:'<span aria-hidden="true">&#x2212;</span>',zoomOutTitle:"Zoom out"},onAdd:function(s){var a="leaflet-control-zoom",h=q("div",a+" leaflet-bar"),p=this.options;return this._zoomInButton=this._createButton(p.zoomInText,p.zoomInTitle,a+"-in",h,this._zoomIn),this._zoomOutButton=this._createButton(p.zoomOutText,p.zoomOutTitle,a+"-out",h,this._zoomOut),this._updateDisabled(),
s.on("zoomend zoomlevelschange",this._updateDisabled,this),h},onRemove:function(s){s.off("zoomend zoomlevelschange",this._updateDisabled,this)},disable:function(){return this._disabled=!0,this._updateDisabled(),this},enable:function(){return this._disabled=!1,this._updateDisabled(),this},_zoomIn:function(s){!this._disabled&&this._map._zoom<this._map.getMaxZoom()&&this._map.zoomIn(this._map.options.zoomDelta*(s.shiftKey?3:1))},_zoomOut:function(s){!this._disabled&&this._map._zoom>this._map.getMinZoom()&&
this._map.zoomOut(this._map.options.zoomDelta*(s.shiftKey?3:1))},_createButton:function(s,a,h,p,v){var E=q("a",h,p);return E.innerHTML=s,E.href="#",E.title=a,E.setAttribute("role","button"),E.setAttribute("aria-label",a),ia(E),Wt(E,"click",sr),Wt(E,"click",v,this),Wt(E,"click",this._refocusOnMap,this),E},_updateDisabled:function(){var s=this._map,a="leaflet-disabled";Pt(this._zoomInButton,a),Pt(this._zoomOutButton,a),this._zoomInButton.setAttribute("aria-disabled","false"),this._zoomOutButton.setAttribute(
"aria-disabled","false"),(this._disabled||s._zoom===s.getMinZoom())&&(ut(this._zoomOutButton,a),this._zoomOutButton.setAttribute("aria-disabled","true")),(this._disabled||s._zoom===s.getMaxZoom())&&(ut(this._zoomInButton,a),this._zoomInButton.setAttribute("aria-disabled","true"))}});ge.mergeOptions({zoomControl:!0}),ge.addInitHook(function(){this.options.zoomControl&&(this.zoomControl=new Vu,this.addControl(this.zoomControl))});var y0=function(s){return new Vu(s)},Xp=pi.extend({options:{position:"\
bottomleft",maxWidth:100,metric:!0,imperial:!0},onAdd:function(s){var a="leaflet-control-scale",h=q("div",a),p=this.options;return this._addScales(p,a+"-line",h),s.on(p.updateWhenIdle?"moveend":"move",this._update,this),s.whenReady(this._update,this),h},onRemove:function(s){s.off(this.options.updateWhenIdle?"moveend":"move",this._update,this)},_addScales:function(s,a,h){s.metric&&(this._mScale=q("div",a,h)),s.imperial&&(this._iScale=q("div",a,h))},_update:function(){var s=this._map,a=s.getSize().
y/2,h=s.distance(s.containerPointToLatLng([0,a]),s.containerPointToLatLng([this.options.maxWidth,a]));this._updateScales(h)},_updateScales:function(s){this.options.metric&&s&&this._updateMetric(s),this.options.imperial&&s&&this._updateImperial(s)},_updateMetric:function(s){var a=this._getRoundNum(s),h=a<1e3?a+" m":a/1e3+" km";this._updateScale(this._mScale,h,a/s)},_updateImperial:function(s){var a=s*3.2808399,h,p,v;a>5280?(h=a/5280,p=this._getRoundNum(h),this._updateScale(this._iScale,p+" mi",p/
h)):(v=this._getRoundNum(a),this._updateScale(this._iScale,v+" ft",v/a))},_updateScale:function(s,a,h){s.style.width=Math.round(this.options.maxWidth*h)+"px",s.innerHTML=a},_getRoundNum:function(s){var a=Math.pow(10,(Math.floor(s)+"").length-1),h=s/a;return h=h>=10?10:h>=5?5:h>=3?3:h>=2?2:1,a*h}}),x0=function(s){return new Xp(s)},S0='<svg aria-hidden="true" xmlns="http://www.w3.org/2000/svg" width="12" height="8" viewBox="0 0 12 8" class="leaflet-attribution-flag"><path fill="#4C7BE1" d="M0 0h12\
v4H0z"/><path fill="#FFD500" d="M0 4h12v3H0z"/><path fill="#E0BC00" d="M0 7h12v1H0z"/></svg>',Gu=pi.extend({options:{position:"bottomright",prefix:'<a href="https://leafletjs.com" title="A JavaScript library for interactive maps">'+(ot.inlineSvg?S0+" ":"")+"Leaflet</a>"},initialize:function(s){m(this,s),this._attributions={}},onAdd:function(s){s.attributionControl=this,this._container=q("div","leaflet-control-attribution"),ia(this._container);for(var a in s._layers)s._layers[a].getAttribution&&this.
addAttribution(s._layers[a].getAttribution());return this._update(),s.on("layeradd",this._addAttribution,this),this._container},onRemove:function(s){s.off("layeradd",this._addAttribution,this)},_addAttribution:function(s){s.layer.getAttribution&&(this.addAttribution(s.layer.getAttribution()),s.layer.once("remove",function(){this.removeAttribution(s.layer.getAttribution())},this))},setPrefix:function(s){return this.options.prefix=s,this._update(),this},addAttribution:function(s){return s?(this._attributions[s]||
(this._attributions[s]=0),this._attributions[s]++,this._update(),this):this},removeAttribution:function(s){return s?(this._attributions[s]&&(this._attributions[s]--,this._update()),this):this},_update:function(){if(this._map){var s=[];for(var a in this._attributions)this._attributions[a]&&s.push(a);var h=[];this.options.prefix&&h.push(this.options.prefix),s.length&&h.push(s.join(", ")),this._container.innerHTML=h.join(' <span aria-hidden="true">|</span> ')}}});ge.mergeOptions({attributionControl:!0}),
ge.addInitHook(function(){this.options.attributionControl&&new Gu().addTo(this)});var b0=function(s){return new Gu(s)};pi.Layers=Wp,pi.Zoom=Vu,pi.Scale=Xp,pi.Attribution=Gu,sa.layers=v0,sa.zoom=y0,sa.scale=x0,sa.attribution=b0;var Ti=Z.extend({initialize:function(s){this._map=s},enable:function(){return this._enabled?this:(this._enabled=!0,this.addHooks(),this)},disable:function(){return this._enabled?(this._enabled=!1,this.removeHooks(),this):this},enabled:function(){return!!this._enabled}});Ti.
addTo=function(s,a){return s.addHandler(a,this),this};var M0={Events:Y},Zp=ot.touch?"touchstart mousedown":"mousedown",Ts=it.extend({options:{clickTolerance:3},initialize:function(s,a,h,p){m(this,p),this._element=s,this._dragStartTarget=a||s,this._preventOutline=h},enable:function(){this._enabled||(Wt(this._dragStartTarget,Zp,this._onDown,this),this._enabled=!0)},disable:function(){this._enabled&&(Ts._dragging===this&&this.finishDrag(!0),Ne(this._dragStartTarget,Zp,this._onDown,this),this._enabled=
!1,this._moved=!1)},_onDown:function(s){if(this._enabled&&(this._moved=!1,!Mt(this._element,"leaflet-zoom-anim"))){if(s.touches&&s.touches.length!==1){Ts._dragging===this&&this.finishDrag();return}if(!(Ts._dragging||s.shiftKey||s.which!==1&&s.button!==1&&!s.touches)&&(Ts._dragging=this,this._preventOutline&&de(this._element),$e(),Ft(),!this._moving)){this.fire("down");var a=s.touches?s.touches[0]:s,h=On(this._element);this._startPoint=new $(a.clientX,a.clientY),this._startPos=Fe(this._element),this.
_parentScale=Me(h);var p=s.type==="mousedown";Wt(document,p?"mousemove":"touchmove",this._onMove,this),Wt(document,p?"mouseup":"touchend touchcancel",this._onUp,this)}}},_onMove:function(s){if(this._enabled){if(s.touches&&s.touches.length>1){this._moved=!0;return}var a=s.touches&&s.touches.length===1?s.touches[0]:s,h=new $(a.clientX,a.clientY)._subtract(this._startPoint);!h.x&&!h.y||Math.abs(h.x)+Math.abs(h.y)<this.options.clickTolerance||(h.x/=this._parentScale.x,h.y/=this._parentScale.y,un(s),
this._moved||(this.fire("dragstart"),this._moved=!0,ut(document.body,"leaflet-dragging"),this._lastTarget=s.target||s.srcElement,window.SVGElementInstance&&this._lastTarget instanceof window.SVGElementInstance&&(this._lastTarget=this._lastTarget.correspondingUseElement),ut(this._lastTarget,"leaflet-drag-target")),this._newPos=this._startPos.add(h),this._moving=!0,this._lastEvent=s,this._updatePosition())}},_updatePosition:function(){var s={originalEvent:this._lastEvent};this.fire("predrag",s),jt(
this._element,this._newPos),this.fire("drag",s)},_onUp:function(){this._enabled&&this.finishDrag()},finishDrag:function(s){Pt(document.body,"leaflet-dragging"),this._lastTarget&&(Pt(this._lastTarget,"leaflet-drag-target"),this._lastTarget=null),Ne(document,"mousemove touchmove",this._onMove,this),Ne(document,"mouseup touchend touchcancel",this._onUp,this),ws(),Ze();var a=this._moved&&this._moving;this._moving=!1,Ts._dragging=!1,a&&this.fire("dragend",{noInertia:s,distance:this._newPos.distanceTo(
this._startPos)})}});function qp(s,a,h){var p,v=[1,4,2,8],E,B,j,st,mt,Ut,$t,ue;for(E=0,Ut=s.length;E<Ut;E++)s[E]._code=rr(s[E],a);for(j=0;j<4;j++){for($t=v[j],p=[],E=0,Ut=s.length,B=Ut-1;E<Ut;B=E++)st=s[E],mt=s[B],st._code&$t?mt._code&$t||(ue=Il(mt,st,$t,a,h),ue._code=rr(ue,a),p.push(ue)):(mt._code&$t&&(ue=Il(mt,st,$t,a,h),ue._code=rr(ue,a),p.push(ue)),p.push(st));s=p}return s}function Yp(s,a){var h,p,v,E,B,j,st,mt,Ut;if(!s||s.length===0)throw new Error("latlngs not passed");ti(s)||(console.warn(
"latlngs are not flat! Only the first ring will be used"),s=s[0]);var $t=Q([0,0]),ue=St(s),bn=ue.getNorthWest().distanceTo(ue.getSouthWest())*ue.getNorthEast().distanceTo(ue.getNorthWest());bn<1700&&($t=Wu(s));var ln=s.length,ei=[];for(h=0;h<ln;h++){var Un=Q(s[h]);ei.push(a.project(Q([Un.lat-$t.lat,Un.lng-$t.lng])))}for(j=st=mt=0,h=0,p=ln-1;h<ln;p=h++)v=ei[h],E=ei[p],B=v.y*E.x-E.y*v.x,st+=(v.x+E.x)*B,mt+=(v.y+E.y)*B,j+=B*3;j===0?Ut=ei[0]:Ut=[st/j,mt/j];var Xr=a.unproject(tt(Ut));return Q([Xr.lat+
$t.lat,Xr.lng+$t.lng])}function Wu(s){for(var a=0,h=0,p=0,v=0;v<s.length;v++){var E=Q(s[v]);a+=E.lat,h+=E.lng,p++}return Q([a/p,h/p])}var w0={__proto__:null,clipPolygon:qp,polygonCenter:Yp,centroid:Wu};function Kp(s,a){if(!a||!s.length)return s.slice();var h=a*a;return s=A0(s,h),s=E0(s,h),s}function $p(s,a,h){return Math.sqrt(ra(s,a,h,!0))}function T0(s,a,h){return ra(s,a,h)}function E0(s,a){var h=s.length,p=typeof Uint8Array<"u"?Uint8Array:Array,v=new p(h);v[0]=v[h-1]=1,Xu(s,v,a,0,h-1);var E,B=[];
for(E=0;E<h;E++)v[E]&&B.push(s[E]);return B}function Xu(s,a,h,p,v){var E=0,B,j,st;for(j=p+1;j<=v-1;j++)st=ra(s[j],s[p],s[v],!0),st>E&&(B=j,E=st);E>h&&(a[B]=1,Xu(s,a,h,p,B),Xu(s,a,h,B,v))}function A0(s,a){for(var h=[s[0]],p=1,v=0,E=s.length;p<E;p++)C0(s[p],s[v])>a&&(h.push(s[p]),v=p);return v<E-1&&h.push(s[E-1]),h}var Jp;function jp(s,a,h,p,v){var E=p?Jp:rr(s,h),B=rr(a,h),j,st,mt;for(Jp=B;;){if(!(E|B))return[s,a];if(E&B)return!1;j=E||B,st=Il(s,a,j,h,v),mt=rr(st,h),j===E?(s=st,E=mt):(a=st,B=mt)}}function Il(s,a,h,p,v){
var E=a.x-s.x,B=a.y-s.y,j=p.min,st=p.max,mt,Ut;return h&8?(mt=s.x+E*(st.y-s.y)/B,Ut=st.y):h&4?(mt=s.x+E*(j.y-s.y)/B,Ut=j.y):h&2?(mt=st.x,Ut=s.y+B*(st.x-s.x)/E):h&1&&(mt=j.x,Ut=s.y+B*(j.x-s.x)/E),new $(mt,Ut,v)}function rr(s,a){var h=0;return s.x<a.min.x?h|=1:s.x>a.max.x&&(h|=2),s.y<a.min.y?h|=4:s.y>a.max.y&&(h|=8),h}function C0(s,a){var h=a.x-s.x,p=a.y-s.y;return h*h+p*p}function ra(s,a,h,p){var v=a.x,E=a.y,B=h.x-v,j=h.y-E,st=B*B+j*j,mt;return st>0&&(mt=((s.x-v)*B+(s.y-E)*j)/st,mt>1?(v=h.x,E=h.y):
mt>0&&(v+=B*mt,E+=j*mt)),B=s.x-v,j=s.y-E,p?B*B+j*j:new $(v,E)}function ti(s){return!y(s[0])||typeof s[0][0]!="object"&&typeof s[0][0]<"u"}function Qp(s){return console.warn("Deprecated use of _flat, please use L.LineUtil.isFlat instead."),ti(s)}function tm(s,a){var h,p,v,E,B,j,st,mt;if(!s||s.length===0)throw new Error("latlngs not passed");ti(s)||(console.warn("latlngs are not flat! Only the first ring will be used"),s=s[0]);var Ut=Q([0,0]),$t=St(s),ue=$t.getNorthWest().distanceTo($t.getSouthWest())*
$t.getNorthEast().distanceTo($t.getNorthWest());ue<1700&&(Ut=Wu(s));var bn=s.length,ln=[];for(h=0;h<bn;h++){var ei=Q(s[h]);ln.push(a.project(Q([ei.lat-Ut.lat,ei.lng-Ut.lng])))}for(h=0,p=0;h<bn-1;h++)p+=ln[h].distanceTo(ln[h+1])/2;if(p===0)mt=ln[0];else for(h=0,E=0;h<bn-1;h++)if(B=ln[h],j=ln[h+1],v=B.distanceTo(j),E+=v,E>p){st=(E-p)/v,mt=[j.x-st*(j.x-B.x),j.y-st*(j.y-B.y)];break}var Un=a.unproject(tt(mt));return Q([Un.lat+Ut.lat,Un.lng+Ut.lng])}var R0={__proto__:null,simplify:Kp,pointToSegmentDistance:$p,
closestPointOnSegment:T0,clipSegment:jp,_getEdgeIntersection:Il,_getBitCode:rr,_sqClosestPointOnSegment:ra,isFlat:ti,_flat:Qp,polylineCenter:tm},Zu={project:function(s){return new $(s.lng,s.lat)},unproject:function(s){return new Bt(s.y,s.x)},bounds:new et([-180,-90],[180,90])},qu={R:6378137,R_MINOR:6356752314245179e-9,bounds:new et([-2003750834279e-5,-1549657073972e-5],[2003750834279e-5,1876465623138e-5]),project:function(s){var a=Math.PI/180,h=this.R,p=s.lat*a,v=this.R_MINOR/h,E=Math.sqrt(1-v*v),
B=E*Math.sin(p),j=Math.tan(Math.PI/4-p/2)/Math.pow((1-B)/(1+B),E/2);return p=-h*Math.log(Math.max(j,1e-10)),new $(s.lng*a*h,p)},unproject:function(s){for(var a=180/Math.PI,h=this.R,p=this.R_MINOR/h,v=Math.sqrt(1-p*p),E=Math.exp(-s.y/h),B=Math.PI/2-2*Math.atan(E),j=0,st=.1,mt;j<15&&Math.abs(st)>1e-7;j++)mt=v*Math.sin(B),mt=Math.pow((1-mt)/(1+mt),v/2),st=Math.PI/2-2*Math.atan(E*mt)-B,B+=st;return new Bt(B*a,s.x*a/h)}},P0={__proto__:null,LonLat:Zu,Mercator:qu,SphericalMercator:Ct},L0=e({},Nt,{code:"\
EPSG:3395",projection:qu,transformation:(function(){var s=.5/(Math.PI*qu.R);return Le(s,.5,-s,.5)})()}),em=e({},Nt,{code:"EPSG:4326",projection:Zu,transformation:Le(1/180,1,-1/180,.5)}),I0=e({},wt,{projection:Zu,transformation:Le(1,0,-1,0),scale:function(s){return Math.pow(2,s)},zoom:function(s){return Math.log(s)/Math.LN2},distance:function(s,a){var h=a.lng-s.lng,p=a.lat-s.lat;return Math.sqrt(h*h+p*p)},infinite:!0});wt.Earth=Nt,wt.EPSG3395=L0,wt.EPSG3857=Gt,wt.EPSG900913=xe,wt.EPSG4326=em,wt.Simple=
I0;var mi=it.extend({options:{pane:"overlayPane",attribution:null,bubblingMouseEvents:!0},addTo:function(s){return s.addLayer(this),this},remove:function(){return this.removeFrom(this._map||this._mapToAdd)},removeFrom:function(s){return s&&s.removeLayer(this),this},getPane:function(s){return this._map.getPane(s?this.options[s]||s:this.options.pane)},addInteractiveTarget:function(s){return this._map._targets[l(s)]=this,this},removeInteractiveTarget:function(s){return delete this._map._targets[l(s)],
this},getAttribution:function(){return this.options.attribution},_layerAdd:function(s){var a=s.target;if(a.hasLayer(this)){if(this._map=a,this._zoomAnimated=a._zoomAnimated,this.getEvents){var h=this.getEvents();a.on(h,this),this.once("remove",function(){a.off(h,this)},this)}this.onAdd(a),this.fire("add"),a.fire("layeradd",{layer:this})}}});ge.include({addLayer:function(s){if(!s._layerAdd)throw new Error("The provided object is not a Layer.");var a=l(s);return this._layers[a]?this:(this._layers[a]=
s,s._mapToAdd=this,s.beforeAdd&&s.beforeAdd(this),this.whenReady(s._layerAdd,s),this)},removeLayer:function(s){var a=l(s);return this._layers[a]?(this._loaded&&s.onRemove(this),delete this._layers[a],this._loaded&&(this.fire("layerremove",{layer:s}),s.fire("remove")),s._map=s._mapToAdd=null,this):this},hasLayer:function(s){return l(s)in this._layers},eachLayer:function(s,a){for(var h in this._layers)s.call(a,this._layers[h]);return this},_addLayers:function(s){s=s?y(s)?s:[s]:[];for(var a=0,h=s.length;a<
h;a++)this.addLayer(s[a])},_addZoomLimit:function(s){(!isNaN(s.options.maxZoom)||!isNaN(s.options.minZoom))&&(this._zoomBoundLayers[l(s)]=s,this._updateZoomLevels())},_removeZoomLimit:function(s){var a=l(s);this._zoomBoundLayers[a]&&(delete this._zoomBoundLayers[a],this._updateZoomLevels())},_updateZoomLevels:function(){var s=1/0,a=-1/0,h=this._getZoomSpan();for(var p in this._zoomBoundLayers){var v=this._zoomBoundLayers[p].options;s=v.minZoom===void 0?s:Math.min(s,v.minZoom),a=v.maxZoom===void 0?
a:Math.max(a,v.maxZoom)}this._layersMaxZoom=a===-1/0?void 0:a,this._layersMinZoom=s===1/0?void 0:s,h!==this._getZoomSpan()&&this.fire("zoomlevelschange"),this.options.maxZoom===void 0&&this._layersMaxZoom&&this.getZoom()>this._layersMaxZoom&&this.setZoom(this._layersMaxZoom),this.options.minZoom===void 0&&this._layersMinZoom&&this.getZoom()<this._layersMinZoom&&this.setZoom(this._layersMinZoom)}});var zr=mi.extend({initialize:function(s,a){m(this,a),this._layers={};var h,p;if(s)for(h=0,p=s.length;h<
p;h++)this.addLayer(s[h])},addLayer:function(s){var a=this.getLayerId(s);return this._layers[a]=s,this._map&&this._map.addLayer(s),this},removeLayer:function(s){var a=s in this._layers?s:this.getLayerId(s);return this._map&&this._layers[a]&&this._map.removeLayer(this._layers[a]),delete this._layers[a],this},hasLayer:function(s){var a=typeof s=="number"?s:this.getLayerId(s);return a in this._layers},clearLayers:function(){return this.eachLayer(this.removeLayer,this)},invoke:function(s){var a=Array.
prototype.slice.call(arguments,1),h,p;for(h in this._layers)p=this._layers[h],p[s]&&p[s].apply(p,a);return this},onAdd:function(s){this.eachLayer(s.addLayer,s)},onRemove:function(s){this.eachLayer(s.removeLayer,s)},eachLayer:function(s,a){for(var h in this._layers)s.call(a,this._layers[h]);return this},getLayer:function(s){return this._layers[s]},getLayers:function(){var s=[];return this.eachLayer(s.push,s),s},setZIndex:function(s){return this.invoke("setZIndex",s)},getLayerId:function(s){return l(
s)}}),N0=function(s,a){return new zr(s,a)},Ji=zr.extend({addLayer:function(s){return this.hasLayer(s)?this:(s.addEventParent(this),zr.prototype.addLayer.call(this,s),this.fire("layeradd",{layer:s}))},removeLayer:function(s){return this.hasLayer(s)?(s in this._layers&&(s=this._layers[s]),s.removeEventParent(this),zr.prototype.removeLayer.call(this,s),this.fire("layerremove",{layer:s})):this},setStyle:function(s){return this.invoke("setStyle",s)},bringToFront:function(){return this.invoke("bringTo\
Front")},bringToBack:function(){return this.invoke("bringToBack")},getBounds:function(){var s=new yt;for(var a in this._layers){var h=this._layers[a];s.extend(h.getBounds?h.getBounds():h.getLatLng())}return s}}),D0=function(s,a){return new Ji(s,a)},Hr=Z.extend({options:{popupAnchor:[0,0],tooltipAnchor:[0,0],crossOrigin:!1},initialize:function(s){m(this,s)},createIcon:function(s){return this._createIcon("icon",s)},createShadow:function(s){return this._createIcon("shadow",s)},_createIcon:function(s,a){
var h=this._getIconUrl(s);if(!h){if(s==="icon")throw new Error("iconUrl not set in Icon options (see the docs).");return null}var p=this._createImg(h,a&&a.tagName==="IMG"?a:null);return this._setIconStyles(p,s),(this.options.crossOrigin||this.options.crossOrigin==="")&&(p.crossOrigin=this.options.crossOrigin===!0?"":this.options.crossOrigin),p},_setIconStyles:function(s,a){var h=this.options,p=h[a+"Size"];typeof p=="number"&&(p=[p,p]);var v=tt(p),E=tt(a==="shadow"&&h.shadowAnchor||h.iconAnchor||
v&&v.divideBy(2,!0));s.className="leaflet-marker-"+a+" "+(h.className||""),E&&(s.style.marginLeft=-E.x+"px",s.style.marginTop=-E.y+"px"),v&&(s.style.width=v.x+"px",s.style.height=v.y+"px")},_createImg:function(s,a){return a=a||document.createElement("img"),a.src=s,a},_getIconUrl:function(s){return ot.retina&&this.options[s+"RetinaUrl"]||this.options[s+"Url"]}});function O0(s){return new Hr(s)}var oa=Hr.extend({options:{iconUrl:"marker-icon.png",iconRetinaUrl:"marker-icon-2x.png",shadowUrl:"marke\
r-shadow.png",iconSize:[25,41],iconAnchor:[12,41],popupAnchor:[1,-34],tooltipAnchor:[16,-28],shadowSize:[41,41]},_getIconUrl:function(s){return typeof oa.imagePath!="string"&&(oa.imagePath=this._detectIconPath()),(this.options.imagePath||oa.imagePath)+Hr.prototype._getIconUrl.call(this,s)},_stripUrl:function(s){var a=function(h,p,v){var E=p.exec(h);return E&&E[v]};return s=a(s,/^url\((['"])?(.+)\1\)$/,2),s&&a(s,/^(.*)marker-icon\.png$/,1)},_detectIconPath:function(){var s=q("div","leaflet-defaul\
t-icon-path",document.body),a=k(s,"background-image")||k(s,"backgroundImage");if(document.body.removeChild(s),a=this._stripUrl(a),a)return a;var h=document.querySelector('link[href$="leaflet.css"]');return h?h.href.substring(0,h.href.length-11-1):""}}),nm=Ti.extend({initialize:function(s){this._marker=s},addHooks:function(){var s=this._marker._icon;this._draggable||(this._draggable=new Ts(s,s,!0)),this._draggable.on({dragstart:this._onDragStart,predrag:this._onPreDrag,drag:this._onDrag,dragend:this.
_onDragEnd},this).enable(),ut(s,"leaflet-marker-draggable")},removeHooks:function(){this._draggable.off({dragstart:this._onDragStart,predrag:this._onPreDrag,drag:this._onDrag,dragend:this._onDragEnd},this).disable(),this._marker._icon&&Pt(this._marker._icon,"leaflet-marker-draggable")},moved:function(){return this._draggable&&this._draggable._moved},_adjustPan:function(s){var a=this._marker,h=a._map,p=this._marker.options.autoPanSpeed,v=this._marker.options.autoPanPadding,E=Fe(a._icon),B=h.getPixelBounds(),
j=h.getPixelOrigin(),st=ct(B.min._subtract(j).add(v),B.max._subtract(j).subtract(v));if(!st.contains(E)){var mt=tt((Math.max(st.max.x,E.x)-st.max.x)/(B.max.x-st.max.x)-(Math.min(st.min.x,E.x)-st.min.x)/(B.min.x-st.min.x),(Math.max(st.max.y,E.y)-st.max.y)/(B.max.y-st.max.y)-(Math.min(st.min.y,E.y)-st.min.y)/(B.min.y-st.min.y)).multiplyBy(p);h.panBy(mt,{animate:!1}),this._draggable._newPos._add(mt),this._draggable._startPos._add(mt),jt(a._icon,this._draggable._newPos),this._onDrag(s),this._panRequest=
z(this._adjustPan.bind(this,s))}},_onDragStart:function(){this._oldLatLng=this._marker.getLatLng(),this._marker.closePopup&&this._marker.closePopup(),this._marker.fire("movestart").fire("dragstart")},_onPreDrag:function(s){this._marker.options.autoPan&&(U(this._panRequest),this._panRequest=z(this._adjustPan.bind(this,s)))},_onDrag:function(s){var a=this._marker,h=a._shadow,p=Fe(a._icon),v=a._map.layerPointToLatLng(p);h&&jt(h,p),a._latlng=v,s.latlng=v,s.oldLatLng=this._oldLatLng,a.fire("move",s).
fire("drag",s)},_onDragEnd:function(s){U(this._panRequest),delete this._oldLatLng,this._marker.fire("moveend").fire("dragend",s)}}),Nl=mi.extend({options:{icon:new oa,interactive:!0,keyboard:!0,title:"",alt:"Marker",zIndexOffset:0,opacity:1,riseOnHover:!1,riseOffset:250,pane:"markerPane",shadowPane:"shadowPane",bubblingMouseEvents:!1,autoPanOnFocus:!0,draggable:!1,autoPan:!1,autoPanPadding:[50,50],autoPanSpeed:10},initialize:function(s,a){m(this,a),this._latlng=Q(s)},onAdd:function(s){this._zoomAnimated=
this._zoomAnimated&&s.options.markerZoomAnimation,this._zoomAnimated&&s.on("zoomanim",this._animateZoom,this),this._initIcon(),this.update()},onRemove:function(s){this.dragging&&this.dragging.enabled()&&(this.options.draggable=!0,this.dragging.removeHooks()),delete this.dragging,this._zoomAnimated&&s.off("zoomanim",this._animateZoom,this),this._removeIcon(),this._removeShadow()},getEvents:function(){return{zoom:this.update,viewreset:this.update}},getLatLng:function(){return this._latlng},setLatLng:function(s){
var a=this._latlng;return this._latlng=Q(s),this.update(),this.fire("move",{oldLatLng:a,latlng:this._latlng})},setZIndexOffset:function(s){return this.options.zIndexOffset=s,this.update()},getIcon:function(){return this.options.icon},setIcon:function(s){return this.options.icon=s,this._map&&(this._initIcon(),this.update()),this._popup&&this.bindPopup(this._popup,this._popup.options),this},getElement:function(){return this._icon},update:function(){if(this._icon&&this._map){var s=this._map.latLngToLayerPoint(
this._latlng).round();this._setPos(s)}return this},_initIcon:function(){var s=this.options,a="leaflet-zoom-"+(this._zoomAnimated?"animated":"hide"),h=s.icon.createIcon(this._icon),p=!1;h!==this._icon&&(this._icon&&this._removeIcon(),p=!0,s.title&&(h.title=s.title),h.tagName==="IMG"&&(h.alt=s.alt||"")),ut(h,a),s.keyboard&&(h.tabIndex="0",h.setAttribute("role","button")),this._icon=h,s.riseOnHover&&this.on({mouseover:this._bringToFront,mouseout:this._resetZIndex}),this.options.autoPanOnFocus&&Wt(h,
"focus",this._panOnFocus,this);var v=s.icon.createShadow(this._shadow),E=!1;v!==this._shadow&&(this._removeShadow(),E=!0),v&&(ut(v,a),v.alt=""),this._shadow=v,s.opacity<1&&this._updateOpacity(),p&&this.getPane().appendChild(this._icon),this._initInteraction(),v&&E&&this.getPane(s.shadowPane).appendChild(this._shadow)},_removeIcon:function(){this.options.riseOnHover&&this.off({mouseover:this._bringToFront,mouseout:this._resetZIndex}),this.options.autoPanOnFocus&&Ne(this._icon,"focus",this._panOnFocus,
this),G(this._icon),this.removeInteractiveTarget(this._icon),this._icon=null},_removeShadow:function(){this._shadow&&G(this._shadow),this._shadow=null},_setPos:function(s){this._icon&&jt(this._icon,s),this._shadow&&jt(this._shadow,s),this._zIndex=s.y+this.options.zIndexOffset,this._resetZIndex()},_updateZIndex:function(s){this._icon&&(this._icon.style.zIndex=this._zIndex+s)},_animateZoom:function(s){var a=this._map._latLngToNewLayerPoint(this._latlng,s.zoom,s.center).round();this._setPos(a)},_initInteraction:function(){
if(this.options.interactive&&(ut(this._icon,"leaflet-interactive"),this.addInteractiveTarget(this._icon),nm)){var s=this.options.draggable;this.dragging&&(s=this.dragging.enabled(),this.dragging.disable()),this.dragging=new nm(this),s&&this.dragging.enable()}},setOpacity:function(s){return this.options.opacity=s,this._map&&this._updateOpacity(),this},_updateOpacity:function(){var s=this.options.opacity;this._icon&&It(this._icon,s),this._shadow&&It(this._shadow,s)},_bringToFront:function(){this._updateZIndex(
this.options.riseOffset)},_resetZIndex:function(){this._updateZIndex(0)},_panOnFocus:function(){var s=this._map;if(s){var a=this.options.icon.options,h=a.iconSize?tt(a.iconSize):tt(0,0),p=a.iconAnchor?tt(a.iconAnchor):tt(0,0);s.panInside(this._latlng,{paddingTopLeft:p,paddingBottomRight:h.subtract(p)})}},_getPopupAnchor:function(){return this.options.icon.options.popupAnchor},_getTooltipAnchor:function(){return this.options.icon.options.tooltipAnchor}});function U0(s,a){return new Nl(s,a)}var Es=mi.
extend({options:{stroke:!0,color:"#3388ff",weight:3,opacity:1,lineCap:"round",lineJoin:"round",dashArray:null,dashOffset:null,fill:!1,fillColor:null,fillOpacity:.2,fillRule:"evenodd",interactive:!0,bubblingMouseEvents:!0},beforeAdd:function(s){this._renderer=s.getRenderer(this)},onAdd:function(){this._renderer._initPath(this),this._reset(),this._renderer._addPath(this)},onRemove:function(){this._renderer._removePath(this)},redraw:function(){return this._map&&this._renderer._updatePath(this),this},
setStyle:function(s){return m(this,s),this._renderer&&(this._renderer._updateStyle(this),this.options.stroke&&s&&Object.prototype.hasOwnProperty.call(s,"weight")&&this._updateBounds()),this},bringToFront:function(){return this._renderer&&this._renderer._bringToFront(this),this},bringToBack:function(){return this._renderer&&this._renderer._bringToBack(this),this},getElement:function(){return this._path},_reset:function(){this._project(),this._update()},_clickTolerance:function(){return(this.options.
stroke?this.options.weight/2:0)+(this._renderer.options.tolerance||0)}}),Dl=Es.extend({options:{fill:!0,radius:10},initialize:function(s,a){m(this,a),this._latlng=Q(s),this._radius=this.options.radius},setLatLng:function(s){var a=this._latlng;return this._latlng=Q(s),this.redraw(),this.fire("move",{oldLatLng:a,latlng:this._latlng})},getLatLng:function(){return this._latlng},setRadius:function(s){return this.options.radius=this._radius=s,this.redraw()},getRadius:function(){return this._radius},setStyle:function(s){
var a=s&&s.radius||this._radius;return Es.prototype.setStyle.call(this,s),this.setRadius(a),this},_project:function(){this._point=this._map.latLngToLayerPoint(this._latlng),this._updateBounds()},_updateBounds:function(){var s=this._radius,a=this._radiusY||s,h=this._clickTolerance(),p=[s+h,a+h];this._pxBounds=new et(this._point.subtract(p),this._point.add(p))},_update:function(){this._map&&this._updatePath()},_updatePath:function(){this._renderer._updateCircle(this)},_empty:function(){return this.
_radius&&!this._renderer._bounds.intersects(this._pxBounds)},_containsPoint:function(s){return s.distanceTo(this._point)<=this._radius+this._clickTolerance()}});function F0(s,a){return new Dl(s,a)}var Yu=Dl.extend({initialize:function(s,a,h){if(typeof a=="number"&&(a=e({},h,{radius:a})),m(this,a),this._latlng=Q(s),isNaN(this.options.radius))throw new Error("Circle radius cannot be NaN");this._mRadius=this.options.radius},setRadius:function(s){return this._mRadius=s,this.redraw()},getRadius:function(){
return this._mRadius},getBounds:function(){var s=[this._radius,this._radiusY||this._radius];return new yt(this._map.layerPointToLatLng(this._point.subtract(s)),this._map.layerPointToLatLng(this._point.add(s)))},setStyle:Es.prototype.setStyle,_project:function(){var s=this._latlng.lng,a=this._latlng.lat,h=this._map,p=h.options.crs;if(p.distance===Nt.distance){var v=Math.PI/180,E=this._mRadius/Nt.R/v,B=h.project([a+E,s]),j=h.project([a-E,s]),st=B.add(j).divideBy(2),mt=h.unproject(st).lat,Ut=Math.acos(
(Math.cos(E*v)-Math.sin(a*v)*Math.sin(mt*v))/(Math.cos(a*v)*Math.cos(mt*v)))/v;(isNaN(Ut)||Ut===0)&&(Ut=E/Math.cos(Math.PI/180*a)),this._point=st.subtract(h.getPixelOrigin()),this._radius=isNaN(Ut)?0:st.x-h.project([mt,s-Ut]).x,this._radiusY=st.y-B.y}else{var $t=p.unproject(p.project(this._latlng).subtract([this._mRadius,0]));this._point=h.latLngToLayerPoint(this._latlng),this._radius=this._point.x-h.latLngToLayerPoint($t).x}this._updateBounds()}});function B0(s,a,h){return new Yu(s,a,h)}var ji=Es.
extend({options:{smoothFactor:1,noClip:!1},initialize:function(s,a){m(this,a),this._setLatLngs(s)},getLatLngs:function(){return this._latlngs},setLatLngs:function(s){return this._setLatLngs(s),this.redraw()},isEmpty:function(){return!this._latlngs.length},closestLayerPoint:function(s){for(var a=1/0,h=null,p=ra,v,E,B=0,j=this._parts.length;B<j;B++)for(var st=this._parts[B],mt=1,Ut=st.length;mt<Ut;mt++){v=st[mt-1],E=st[mt];var $t=p(s,v,E,!0);$t<a&&(a=$t,h=p(s,v,E))}return h&&(h.distance=Math.sqrt(
a)),h},getCenter:function(){if(!this._map)throw new Error("Must add layer to map before using getCenter()");return tm(this._defaultShape(),this._map.options.crs)},getBounds:function(){return this._bounds},addLatLng:function(s,a){return a=a||this._defaultShape(),s=Q(s),a.push(s),this._bounds.extend(s),this.redraw()},_setLatLngs:function(s){this._bounds=new yt,this._latlngs=this._convertLatLngs(s)},_defaultShape:function(){return ti(this._latlngs)?this._latlngs:this._latlngs[0]},_convertLatLngs:function(s){
for(var a=[],h=ti(s),p=0,v=s.length;p<v;p++)h?(a[p]=Q(s[p]),this._bounds.extend(a[p])):a[p]=this._convertLatLngs(s[p]);return a},_project:function(){var s=new et;this._rings=[],this._projectLatlngs(this._latlngs,this._rings,s),this._bounds.isValid()&&s.isValid()&&(this._rawPxBounds=s,this._updateBounds())},_updateBounds:function(){var s=this._clickTolerance(),a=new $(s,s);this._rawPxBounds&&(this._pxBounds=new et([this._rawPxBounds.min.subtract(a),this._rawPxBounds.max.add(a)]))},_projectLatlngs:function(s,a,h){
var p=s[0]instanceof Bt,v=s.length,E,B;if(p){for(B=[],E=0;E<v;E++)B[E]=this._map.latLngToLayerPoint(s[E]),h.extend(B[E]);a.push(B)}else for(E=0;E<v;E++)this._projectLatlngs(s[E],a,h)},_clipPoints:function(){var s=this._renderer._bounds;if(this._parts=[],!(!this._pxBounds||!this._pxBounds.intersects(s))){if(this.options.noClip){this._parts=this._rings;return}var a=this._parts,h,p,v,E,B,j,st;for(h=0,v=0,E=this._rings.length;h<E;h++)for(st=this._rings[h],p=0,B=st.length;p<B-1;p++)j=jp(st[p],st[p+1],
s,p,!0),j&&(a[v]=a[v]||[],a[v].push(j[0]),(j[1]!==st[p+1]||p===B-2)&&(a[v].push(j[1]),v++))}},_simplifyPoints:function(){for(var s=this._parts,a=this.options.smoothFactor,h=0,p=s.length;h<p;h++)s[h]=Kp(s[h],a)},_update:function(){this._map&&(this._clipPoints(),this._simplifyPoints(),this._updatePath())},_updatePath:function(){this._renderer._updatePoly(this)},_containsPoint:function(s,a){var h,p,v,E,B,j,st=this._clickTolerance();if(!this._pxBounds||!this._pxBounds.contains(s))return!1;for(h=0,E=
this._parts.length;h<E;h++)for(j=this._parts[h],p=0,B=j.length,v=B-1;p<B;v=p++)if(!(!a&&p===0)&&$p(s,j[v],j[p])<=st)return!0;return!1}});function k0(s,a){return new ji(s,a)}ji._flat=Qp;var Vr=ji.extend({options:{fill:!0},isEmpty:function(){return!this._latlngs.length||!this._latlngs[0].length},getCenter:function(){if(!this._map)throw new Error("Must add layer to map before using getCenter()");return Yp(this._defaultShape(),this._map.options.crs)},_convertLatLngs:function(s){var a=ji.prototype._convertLatLngs.
call(this,s),h=a.length;return h>=2&&a[0]instanceof Bt&&a[0].equals(a[h-1])&&a.pop(),a},_setLatLngs:function(s){ji.prototype._setLatLngs.call(this,s),ti(this._latlngs)&&(this._latlngs=[this._latlngs])},_defaultShape:function(){return ti(this._latlngs[0])?this._latlngs[0]:this._latlngs[0][0]},_clipPoints:function(){var s=this._renderer._bounds,a=this.options.weight,h=new $(a,a);if(s=new et(s.min.subtract(h),s.max.add(h)),this._parts=[],!(!this._pxBounds||!this._pxBounds.intersects(s))){if(this.options.
noClip){this._parts=this._rings;return}for(var p=0,v=this._rings.length,E;p<v;p++)E=qp(this._rings[p],s,!0),E.length&&this._parts.push(E)}},_updatePath:function(){this._renderer._updatePoly(this,!0)},_containsPoint:function(s){var a=!1,h,p,v,E,B,j,st,mt;if(!this._pxBounds||!this._pxBounds.contains(s))return!1;for(E=0,st=this._parts.length;E<st;E++)for(h=this._parts[E],B=0,mt=h.length,j=mt-1;B<mt;j=B++)p=h[B],v=h[j],p.y>s.y!=v.y>s.y&&s.x<(v.x-p.x)*(s.y-p.y)/(v.y-p.y)+p.x&&(a=!a);return a||ji.prototype.
_containsPoint.call(this,s,!0)}});function z0(s,a){return new Vr(s,a)}var Qi=Ji.extend({initialize:function(s,a){m(this,a),this._layers={},s&&this.addData(s)},addData:function(s){var a=y(s)?s:s.features,h,p,v;if(a){for(h=0,p=a.length;h<p;h++)v=a[h],(v.geometries||v.geometry||v.features||v.coordinates)&&this.addData(v);return this}var E=this.options;if(E.filter&&!E.filter(s))return this;var B=Ol(s,E);return B?(B.feature=Bl(s),B.defaultOptions=B.options,this.resetStyle(B),E.onEachFeature&&E.onEachFeature(
s,B),this.addLayer(B)):this},resetStyle:function(s){return s===void 0?this.eachLayer(this.resetStyle,this):(s.options=e({},s.defaultOptions),this._setLayerStyle(s,this.options.style),this)},setStyle:function(s){return this.eachLayer(function(a){this._setLayerStyle(a,s)},this)},_setLayerStyle:function(s,a){s.setStyle&&(typeof a=="function"&&(a=a(s.feature)),s.setStyle(a))}});function Ol(s,a){var h=s.type==="Feature"?s.geometry:s,p=h?h.coordinates:null,v=[],E=a&&a.pointToLayer,B=a&&a.coordsToLatLng||
Ku,j,st,mt,Ut;if(!p&&!h)return null;switch(h.type){case"Point":return j=B(p),im(E,s,j,a);case"MultiPoint":for(mt=0,Ut=p.length;mt<Ut;mt++)j=B(p[mt]),v.push(im(E,s,j,a));return new Ji(v);case"LineString":case"MultiLineString":return st=Ul(p,h.type==="LineString"?0:1,B),new ji(st,a);case"Polygon":case"MultiPolygon":return st=Ul(p,h.type==="Polygon"?1:2,B),new Vr(st,a);case"GeometryCollection":for(mt=0,Ut=h.geometries.length;mt<Ut;mt++){var $t=Ol({geometry:h.geometries[mt],type:"Feature",properties:s.
properties},a);$t&&v.push($t)}return new Ji(v);case"FeatureCollection":for(mt=0,Ut=h.features.length;mt<Ut;mt++){var ue=Ol(h.features[mt],a);ue&&v.push(ue)}return new Ji(v);default:throw new Error("Invalid GeoJSON object.")}}function im(s,a,h,p){return s?s(a,h):new Nl(h,p&&p.markersInheritOptions&&p)}function Ku(s){return new Bt(s[1],s[0],s[2])}function Ul(s,a,h){for(var p=[],v=0,E=s.length,B;v<E;v++)B=a?Ul(s[v],a-1,h):(h||Ku)(s[v]),p.push(B);return p}function $u(s,a){return s=Q(s),s.alt!==void 0?
[f(s.lng,a),f(s.lat,a),f(s.alt,a)]:[f(s.lng,a),f(s.lat,a)]}function Fl(s,a,h,p){for(var v=[],E=0,B=s.length;E<B;E++)v.push(a?Fl(s[E],ti(s[E])?0:a-1,h,p):$u(s[E],p));return!a&&h&&v.length>0&&v.push(v[0].slice()),v}function Gr(s,a){return s.feature?e({},s.feature,{geometry:a}):Bl(a)}function Bl(s){return s.type==="Feature"||s.type==="FeatureCollection"?s:{type:"Feature",properties:{},geometry:s}}var Ju={toGeoJSON:function(s){return Gr(this,{type:"Point",coordinates:$u(this.getLatLng(),s)})}};Nl.include(
Ju),Yu.include(Ju),Dl.include(Ju),ji.include({toGeoJSON:function(s){var a=!ti(this._latlngs),h=Fl(this._latlngs,a?1:0,!1,s);return Gr(this,{type:(a?"Multi":"")+"LineString",coordinates:h})}}),Vr.include({toGeoJSON:function(s){var a=!ti(this._latlngs),h=a&&!ti(this._latlngs[0]),p=Fl(this._latlngs,h?2:a?1:0,!0,s);return a||(p=[p]),Gr(this,{type:(h?"Multi":"")+"Polygon",coordinates:p})}}),zr.include({toMultiPoint:function(s){var a=[];return this.eachLayer(function(h){a.push(h.toGeoJSON(s).geometry.
coordinates)}),Gr(this,{type:"MultiPoint",coordinates:a})},toGeoJSON:function(s){var a=this.feature&&this.feature.geometry&&this.feature.geometry.type;if(a==="MultiPoint")return this.toMultiPoint(s);var h=a==="GeometryCollection",p=[];return this.eachLayer(function(v){if(v.toGeoJSON){var E=v.toGeoJSON(s);if(h)p.push(E.geometry);else{var B=Bl(E);B.type==="FeatureCollection"?p.push.apply(p,B.features):p.push(B)}}}),h?Gr(this,{geometries:p,type:"GeometryCollection"}):{type:"FeatureCollection",features:p}}});
function sm(s,a){return new Qi(s,a)}var H0=sm,kl=mi.extend({options:{opacity:1,alt:"",interactive:!1,crossOrigin:!1,errorOverlayUrl:"",zIndex:1,className:""},initialize:function(s,a,h){this._url=s,this._bounds=St(a),m(this,h)},onAdd:function(){this._image||(this._initImage(),this.options.opacity<1&&this._updateOpacity()),this.options.interactive&&(ut(this._image,"leaflet-interactive"),this.addInteractiveTarget(this._image)),this.getPane().appendChild(this._image),this._reset()},onRemove:function(){
G(this._image),this.options.interactive&&this.removeInteractiveTarget(this._image)},setOpacity:function(s){return this.options.opacity=s,this._image&&this._updateOpacity(),this},setStyle:function(s){return s.opacity&&this.setOpacity(s.opacity),this},bringToFront:function(){return this._map&&vt(this._image),this},bringToBack:function(){return this._map&&Ot(this._image),this},setUrl:function(s){return this._url=s,this._image&&(this._image.src=s),this},setBounds:function(s){return this._bounds=St(s),
this._map&&this._reset(),this},getEvents:function(){var s={zoom:this._reset,viewreset:this._reset};return this._zoomAnimated&&(s.zoomanim=this._animateZoom),s},setZIndex:function(s){return this.options.zIndex=s,this._updateZIndex(),this},getBounds:function(){return this._bounds},getElement:function(){return this._image},_initImage:function(){var s=this._url.tagName==="IMG",a=this._image=s?this._url:q("img");if(ut(a,"leaflet-image-layer"),this._zoomAnimated&&ut(a,"leaflet-zoom-animated"),this.options.
className&&ut(a,this.options.className),a.onselectstart=d,a.onmousemove=d,a.onload=r(this.fire,this,"load"),a.onerror=r(this._overlayOnError,this,"error"),(this.options.crossOrigin||this.options.crossOrigin==="")&&(a.crossOrigin=this.options.crossOrigin===!0?"":this.options.crossOrigin),this.options.zIndex&&this._updateZIndex(),s){this._url=a.src;return}a.src=this._url,a.alt=this.options.alt},_animateZoom:function(s){var a=this._map.getZoomScale(s.zoom),h=this._map._latLngBoundsToNewLayerBounds(
this._bounds,s.zoom,s.center).min;_e(this._image,h,a)},_reset:function(){var s=this._image,a=new et(this._map.latLngToLayerPoint(this._bounds.getNorthWest()),this._map.latLngToLayerPoint(this._bounds.getSouthEast())),h=a.getSize();jt(s,a.min),s.style.width=h.x+"px",s.style.height=h.y+"px"},_updateOpacity:function(){It(this._image,this.options.opacity)},_updateZIndex:function(){this._image&&this.options.zIndex!==void 0&&this.options.zIndex!==null&&(this._image.style.zIndex=this.options.zIndex)},_overlayOnError:function(){
this.fire("error");var s=this.options.errorOverlayUrl;s&&this._url!==s&&(this._url=s,this._image.src=s)},getCenter:function(){return this._bounds.getCenter()}}),V0=function(s,a,h){return new kl(s,a,h)},rm=kl.extend({options:{autoplay:!0,loop:!0,keepAspectRatio:!0,muted:!1,playsInline:!0},_initImage:function(){var s=this._url.tagName==="VIDEO",a=this._image=s?this._url:q("video");if(ut(a,"leaflet-image-layer"),this._zoomAnimated&&ut(a,"leaflet-zoom-animated"),this.options.className&&ut(a,this.options.
className),a.onselectstart=d,a.onmousemove=d,a.onloadeddata=r(this.fire,this,"load"),s){for(var h=a.getElementsByTagName("source"),p=[],v=0;v<h.length;v++)p.push(h[v].src);this._url=h.length>0?p:[a.src];return}y(this._url)||(this._url=[this._url]),!this.options.keepAspectRatio&&Object.prototype.hasOwnProperty.call(a.style,"objectFit")&&(a.style.objectFit="fill"),a.autoplay=!!this.options.autoplay,a.loop=!!this.options.loop,a.muted=!!this.options.muted,a.playsInline=!!this.options.playsInline;for(var E=0;E<
this._url.length;E++){var B=q("source");B.src=this._url[E],a.appendChild(B)}}});function G0(s,a,h){return new rm(s,a,h)}var om=kl.extend({_initImage:function(){var s=this._image=this._url;ut(s,"leaflet-image-layer"),this._zoomAnimated&&ut(s,"leaflet-zoom-animated"),this.options.className&&ut(s,this.options.className),s.onselectstart=d,s.onmousemove=d}});function W0(s,a,h){return new om(s,a,h)}var Ei=mi.extend({options:{interactive:!1,offset:[0,0],className:"",pane:void 0,content:""},initialize:function(s,a){
s&&(s instanceof Bt||y(s))?(this._latlng=Q(s),m(this,a)):(m(this,s),this._source=a),this.options.content&&(this._content=this.options.content)},openOn:function(s){return s=arguments.length?s:this._source._map,s.hasLayer(this)||s.addLayer(this),this},close:function(){return this._map&&this._map.removeLayer(this),this},toggle:function(s){return this._map?this.close():(arguments.length?this._source=s:s=this._source,this._prepareOpen(),this.openOn(s._map)),this},onAdd:function(s){this._zoomAnimated=
s._zoomAnimated,this._container||this._initLayout(),s._fadeAnimated&&It(this._container,0),clearTimeout(this._removeTimeout),this.getPane().appendChild(this._container),this.update(),s._fadeAnimated&&It(this._container,1),this.bringToFront(),this.options.interactive&&(ut(this._container,"leaflet-interactive"),this.addInteractiveTarget(this._container))},onRemove:function(s){s._fadeAnimated?(It(this._container,0),this._removeTimeout=setTimeout(r(G,void 0,this._container),200)):G(this._container),
this.options.interactive&&(Pt(this._container,"leaflet-interactive"),this.removeInteractiveTarget(this._container))},getLatLng:function(){return this._latlng},setLatLng:function(s){return this._latlng=Q(s),this._map&&(this._updatePosition(),this._adjustPan()),this},getContent:function(){return this._content},setContent:function(s){return this._content=s,this.update(),this},getElement:function(){return this._container},update:function(){this._map&&(this._container.style.visibility="hidden",this._updateContent(),
this._updateLayout(),this._updatePosition(),this._container.style.visibility="",this._adjustPan())},getEvents:function(){var s={zoom:this._updatePosition,viewreset:this._updatePosition};return this._zoomAnimated&&(s.zoomanim=this._animateZoom),s},isOpen:function(){return!!this._map&&this._map.hasLayer(this)},bringToFront:function(){return this._map&&vt(this._container),this},bringToBack:function(){return this._map&&Ot(this._container),this},_prepareOpen:function(s){var a=this._source;if(!a._map)
return!1;if(a instanceof Ji){a=null;var h=this._source._layers;for(var p in h)if(h[p]._map){a=h[p];break}if(!a)return!1;this._source=a}if(!s)if(a.getCenter)s=a.getCenter();else if(a.getLatLng)s=a.getLatLng();else if(a.getBounds)s=a.getBounds().getCenter();else throw new Error("Unable to get source layer LatLng.");return this.setLatLng(s),this._map&&this.update(),!0},_updateContent:function(){if(this._content){var s=this._contentNode,a=typeof this._content=="function"?this._content(this._source||
this):this._content;if(typeof a=="string")s.innerHTML=a;else{for(;s.hasChildNodes();)s.removeChild(s.firstChild);s.appendChild(a)}this.fire("contentupdate")}},_updatePosition:function(){if(this._map){var s=this._map.latLngToLayerPoint(this._latlng),a=tt(this.options.offset),h=this._getAnchor();this._zoomAnimated?jt(this._container,s.add(h)):a=a.add(s).add(h);var p=this._containerBottom=-a.y,v=this._containerLeft=-Math.round(this._containerWidth/2)+a.x;this._container.style.bottom=p+"px",this._container.
style.left=v+"px"}},_getAnchor:function(){return[0,0]}});ge.include({_initOverlay:function(s,a,h,p){var v=a;return v instanceof s||(v=new s(p).setContent(a)),h&&v.setLatLng(h),v}}),mi.include({_initOverlay:function(s,a,h,p){var v=h;return v instanceof s?(m(v,p),v._source=this):(v=a&&!p?a:new s(p,this),v.setContent(h)),v}});var zl=Ei.extend({options:{pane:"popupPane",offset:[0,7],maxWidth:300,minWidth:50,maxHeight:null,autoPan:!0,autoPanPaddingTopLeft:null,autoPanPaddingBottomRight:null,autoPanPadding:[
5,5],keepInView:!1,closeButton:!0,autoClose:!0,closeOnEscapeKey:!0,className:""},openOn:function(s){return s=arguments.length?s:this._source._map,!s.hasLayer(this)&&s._popup&&s._popup.options.autoClose&&s.removeLayer(s._popup),s._popup=this,Ei.prototype.openOn.call(this,s)},onAdd:function(s){Ei.prototype.onAdd.call(this,s),s.fire("popupopen",{popup:this}),this._source&&(this._source.fire("popupopen",{popup:this},!0),this._source instanceof Es||this._source.on("preclick",ir))},onRemove:function(s){
Ei.prototype.onRemove.call(this,s),s.fire("popupclose",{popup:this}),this._source&&(this._source.fire("popupclose",{popup:this},!0),this._source instanceof Es||this._source.off("preclick",ir))},getEvents:function(){var s=Ei.prototype.getEvents.call(this);return(this.options.closeOnClick!==void 0?this.options.closeOnClick:this._map.options.closePopupOnClick)&&(s.preclick=this.close),this.options.keepInView&&(s.moveend=this._adjustPan),s},_initLayout:function(){var s="leaflet-popup",a=this._container=
q("div",s+" "+(this.options.className||"")+" leaflet-zoom-animated"),h=this._wrapper=q("div",s+"-content-wrapper",a);if(this._contentNode=q("div",s+"-content",h),ia(a),zu(this._contentNode),Wt(a,"contextmenu",ir),this._tipContainer=q("div",s+"-tip-container",a),this._tip=q("div",s+"-tip",this._tipContainer),this.options.closeButton){var p=this._closeButton=q("a",s+"-close-button",a);p.setAttribute("role","button"),p.setAttribute("aria-label","Close popup"),p.href="#close",p.innerHTML='<span aria\
-hidden="true">&#215;</span>',Wt(p,"click",function(v){un(v),this.close()},this)}},_updateLayout:function(){var s=this._contentNode,a=s.style;a.width="",a.whiteSpace="nowrap";var h=s.offsetWidth;h=Math.min(h,this.options.maxWidth),h=Math.max(h,this.options.minWidth),a.width=h+1+"px",a.whiteSpace="",a.height="";var p=s.offsetHeight,v=this.options.maxHeight,E="leaflet-popup-scrolled";v&&p>v?(a.height=v+"px",ut(s,E)):Pt(s,E),this._containerWidth=this._container.offsetWidth},_animateZoom:function(s){
var a=this._map._latLngToNewLayerPoint(this._latlng,s.zoom,s.center),h=this._getAnchor();jt(this._container,a.add(h))},_adjustPan:function(){if(this.options.autoPan){if(this._map._panAnim&&this._map._panAnim.stop(),this._autopanning){this._autopanning=!1;return}var s=this._map,a=parseInt(k(this._container,"marginBottom"),10)||0,h=this._container.offsetHeight+a,p=this._containerWidth,v=new $(this._containerLeft,-h-this._containerBottom);v._add(Fe(this._container));var E=s.layerPointToContainerPoint(
v),B=tt(this.options.autoPanPadding),j=tt(this.options.autoPanPaddingTopLeft||B),st=tt(this.options.autoPanPaddingBottomRight||B),mt=s.getSize(),Ut=0,$t=0;E.x+p+st.x>mt.x&&(Ut=E.x+p-mt.x+st.x),E.x-Ut-j.x<0&&(Ut=E.x-j.x),E.y+h+st.y>mt.y&&($t=E.y+h-mt.y+st.y),E.y-$t-j.y<0&&($t=E.y-j.y),(Ut||$t)&&(this.options.keepInView&&(this._autopanning=!0),s.fire("autopanstart").panBy([Ut,$t]))}},_getAnchor:function(){return tt(this._source&&this._source._getPopupAnchor?this._source._getPopupAnchor():[0,0])}}),
X0=function(s,a){return new zl(s,a)};ge.mergeOptions({closePopupOnClick:!0}),ge.include({openPopup:function(s,a,h){return this._initOverlay(zl,s,a,h).openOn(this),this},closePopup:function(s){return s=arguments.length?s:this._popup,s&&s.close(),this}}),mi.include({bindPopup:function(s,a){return this._popup=this._initOverlay(zl,this._popup,s,a),this._popupHandlersAdded||(this.on({click:this._openPopup,keypress:this._onKeyPress,remove:this.closePopup,move:this._movePopup}),this._popupHandlersAdded=
!0),this},unbindPopup:function(){return this._popup&&(this.off({click:this._openPopup,keypress:this._onKeyPress,remove:this.closePopup,move:this._movePopup}),this._popupHandlersAdded=!1,this._popup=null),this},openPopup:function(s){return this._popup&&(this instanceof Ji||(this._popup._source=this),this._popup._prepareOpen(s||this._latlng)&&this._popup.openOn(this._map)),this},closePopup:function(){return this._popup&&this._popup.close(),this},togglePopup:function(){return this._popup&&this._popup.
toggle(this),this},isPopupOpen:function(){return this._popup?this._popup.isOpen():!1},setPopupContent:function(s){return this._popup&&this._popup.setContent(s),this},getPopup:function(){return this._popup},_openPopup:function(s){if(!(!this._popup||!this._map)){sr(s);var a=s.layer||s.target;if(this._popup._source===a&&!(a instanceof Es)){this._map.hasLayer(this._popup)?this.closePopup():this.openPopup(s.latlng);return}this._popup._source=a,this.openPopup(s.latlng)}},_movePopup:function(s){this._popup.
setLatLng(s.latlng)},_onKeyPress:function(s){s.originalEvent.keyCode===13&&this._openPopup(s)}});var Hl=Ei.extend({options:{pane:"tooltipPane",offset:[0,0],direction:"auto",permanent:!1,sticky:!1,opacity:.9},onAdd:function(s){Ei.prototype.onAdd.call(this,s),this.setOpacity(this.options.opacity),s.fire("tooltipopen",{tooltip:this}),this._source&&(this.addEventParent(this._source),this._source.fire("tooltipopen",{tooltip:this},!0))},onRemove:function(s){Ei.prototype.onRemove.call(this,s),s.fire("t\
ooltipclose",{tooltip:this}),this._source&&(this.removeEventParent(this._source),this._source.fire("tooltipclose",{tooltip:this},!0))},getEvents:function(){var s=Ei.prototype.getEvents.call(this);return this.options.permanent||(s.preclick=this.close),s},_initLayout:function(){var s="leaflet-tooltip",a=s+" "+(this.options.className||"")+" leaflet-zoom-"+(this._zoomAnimated?"animated":"hide");this._contentNode=this._container=q("div",a),this._container.setAttribute("role","tooltip"),this._container.
setAttribute("id","leaflet-tooltip-"+l(this))},_updateLayout:function(){},_adjustPan:function(){},_setPosition:function(s){var a,h,p=this._map,v=this._container,E=p.latLngToContainerPoint(p.getCenter()),B=p.layerPointToContainerPoint(s),j=this.options.direction,st=v.offsetWidth,mt=v.offsetHeight,Ut=tt(this.options.offset),$t=this._getAnchor();j==="top"?(a=st/2,h=mt):j==="bottom"?(a=st/2,h=0):j==="center"?(a=st/2,h=mt/2):j==="right"?(a=0,h=mt/2):j==="left"?(a=st,h=mt/2):B.x<E.x?(j="right",a=0,h=mt/
2):(j="left",a=st+(Ut.x+$t.x)*2,h=mt/2),s=s.subtract(tt(a,h,!0)).add(Ut).add($t),Pt(v,"leaflet-tooltip-right"),Pt(v,"leaflet-tooltip-left"),Pt(v,"leaflet-tooltip-top"),Pt(v,"leaflet-tooltip-bottom"),ut(v,"leaflet-tooltip-"+j),jt(v,s)},_updatePosition:function(){var s=this._map.latLngToLayerPoint(this._latlng);this._setPosition(s)},setOpacity:function(s){this.options.opacity=s,this._container&&It(this._container,s)},_animateZoom:function(s){var a=this._map._latLngToNewLayerPoint(this._latlng,s.zoom,
s.center);this._setPosition(a)},_getAnchor:function(){return tt(this._source&&this._source._getTooltipAnchor&&!this.options.sticky?this._source._getTooltipAnchor():[0,0])}}),Z0=function(s,a){return new Hl(s,a)};ge.include({openTooltip:function(s,a,h){return this._initOverlay(Hl,s,a,h).openOn(this),this},closeTooltip:function(s){return s.close(),this}}),mi.include({bindTooltip:function(s,a){return this._tooltip&&this.isTooltipOpen()&&this.unbindTooltip(),this._tooltip=this._initOverlay(Hl,this._tooltip,
s,a),this._initTooltipInteractions(),this._tooltip.options.permanent&&this._map&&this._map.hasLayer(this)&&this.openTooltip(),this},unbindTooltip:function(){return this._tooltip&&(this._initTooltipInteractions(!0),this.closeTooltip(),this._tooltip=null),this},_initTooltipInteractions:function(s){if(!(!s&&this._tooltipHandlersAdded)){var a=s?"off":"on",h={remove:this.closeTooltip,move:this._moveTooltip};this._tooltip.options.permanent?h.add=this._openTooltip:(h.mouseover=this._openTooltip,h.mouseout=
this.closeTooltip,h.click=this._openTooltip,this._map?this._addFocusListeners():h.add=this._addFocusListeners),this._tooltip.options.sticky&&(h.mousemove=this._moveTooltip),this[a](h),this._tooltipHandlersAdded=!s}},openTooltip:function(s){return this._tooltip&&(this instanceof Ji||(this._tooltip._source=this),this._tooltip._prepareOpen(s)&&(this._tooltip.openOn(this._map),this.getElement?this._setAriaDescribedByOnLayer(this):this.eachLayer&&this.eachLayer(this._setAriaDescribedByOnLayer,this))),
this},closeTooltip:function(){if(this._tooltip)return this._tooltip.close()},toggleTooltip:function(){return this._tooltip&&this._tooltip.toggle(this),this},isTooltipOpen:function(){return this._tooltip.isOpen()},setTooltipContent:function(s){return this._tooltip&&this._tooltip.setContent(s),this},getTooltip:function(){return this._tooltip},_addFocusListeners:function(){this.getElement?this._addFocusListenersOnLayer(this):this.eachLayer&&this.eachLayer(this._addFocusListenersOnLayer,this)},_addFocusListenersOnLayer:function(s){
var a=typeof s.getElement=="function"&&s.getElement();a&&(Wt(a,"focus",function(){this._tooltip._source=s,this.openTooltip()},this),Wt(a,"blur",this.closeTooltip,this))},_setAriaDescribedByOnLayer:function(s){var a=typeof s.getElement=="function"&&s.getElement();a&&a.setAttribute("aria-describedby",this._tooltip._container.id)},_openTooltip:function(s){if(!(!this._tooltip||!this._map)){if(this._map.dragging&&this._map.dragging.moving()&&!this._openOnceFlag){this._openOnceFlag=!0;var a=this;this.
_map.once("moveend",function(){a._openOnceFlag=!1,a._openTooltip(s)});return}this._tooltip._source=s.layer||s.target,this.openTooltip(this._tooltip.options.sticky?s.latlng:void 0)}},_moveTooltip:function(s){var a=s.latlng,h,p;this._tooltip.options.sticky&&s.originalEvent&&(h=this._map.mouseEventToContainerPoint(s.originalEvent),p=this._map.containerPointToLayerPoint(h),a=this._map.layerPointToLatLng(p)),this._tooltip.setLatLng(a)}});var am=Hr.extend({options:{iconSize:[12,12],html:!1,bgPos:null,
className:"leaflet-div-icon"},createIcon:function(s){var a=s&&s.tagName==="DIV"?s:document.createElement("div"),h=this.options;if(h.html instanceof Element?(J(a),a.appendChild(h.html)):a.innerHTML=h.html!==!1?h.html:"",h.bgPos){var p=tt(h.bgPos);a.style.backgroundPosition=-p.x+"px "+-p.y+"px"}return this._setIconStyles(a,"icon"),a},createShadow:function(){return null}});function q0(s){return new am(s)}Hr.Default=oa;var aa=mi.extend({options:{tileSize:256,opacity:1,updateWhenIdle:ot.mobile,updateWhenZooming:!0,
updateInterval:200,zIndex:1,bounds:null,minZoom:0,maxZoom:void 0,maxNativeZoom:void 0,minNativeZoom:void 0,noWrap:!1,pane:"tilePane",className:"",keepBuffer:2},initialize:function(s){m(this,s)},onAdd:function(){this._initContainer(),this._levels={},this._tiles={},this._resetView()},beforeAdd:function(s){s._addZoomLimit(this)},onRemove:function(s){this._removeAllTiles(),G(this._container),s._removeZoomLimit(this),this._container=null,this._tileZoom=void 0},bringToFront:function(){return this._map&&
(vt(this._container),this._setAutoZIndex(Math.max)),this},bringToBack:function(){return this._map&&(Ot(this._container),this._setAutoZIndex(Math.min)),this},getContainer:function(){return this._container},setOpacity:function(s){return this.options.opacity=s,this._updateOpacity(),this},setZIndex:function(s){return this.options.zIndex=s,this._updateZIndex(),this},isLoading:function(){return this._loading},redraw:function(){if(this._map){this._removeAllTiles();var s=this._clampZoom(this._map.getZoom());
s!==this._tileZoom&&(this._tileZoom=s,this._updateLevels()),this._update()}return this},getEvents:function(){var s={viewprereset:this._invalidateAll,viewreset:this._resetView,zoom:this._resetView,moveend:this._onMoveEnd};return this.options.updateWhenIdle||(this._onMove||(this._onMove=c(this._onMoveEnd,this.options.updateInterval,this)),s.move=this._onMove),this._zoomAnimated&&(s.zoomanim=this._animateZoom),s},createTile:function(){return document.createElement("div")},getTileSize:function(){var s=this.
options.tileSize;return s instanceof $?s:new $(s,s)},_updateZIndex:function(){this._container&&this.options.zIndex!==void 0&&this.options.zIndex!==null&&(this._container.style.zIndex=this.options.zIndex)},_setAutoZIndex:function(s){for(var a=this.getPane().children,h=-s(-1/0,1/0),p=0,v=a.length,E;p<v;p++)E=a[p].style.zIndex,a[p]!==this._container&&E&&(h=s(h,+E));isFinite(h)&&(this.options.zIndex=h+s(-1,1),this._updateZIndex())},_updateOpacity:function(){if(this._map&&!ot.ielt9){It(this._container,
this.options.opacity);var s=+new Date,a=!1,h=!1;for(var p in this._tiles){var v=this._tiles[p];if(!(!v.current||!v.loaded)){var E=Math.min(1,(s-v.loaded)/200);It(v.el,E),E<1?a=!0:(v.active?h=!0:this._onOpaqueTile(v),v.active=!0)}}h&&!this._noPrune&&this._pruneTiles(),a&&(U(this._fadeFrame),this._fadeFrame=z(this._updateOpacity,this))}},_onOpaqueTile:d,_initContainer:function(){this._container||(this._container=q("div","leaflet-layer "+(this.options.className||"")),this._updateZIndex(),this.options.
opacity<1&&this._updateOpacity(),this.getPane().appendChild(this._container))},_updateLevels:function(){var s=this._tileZoom,a=this.options.maxZoom;if(s!==void 0){for(var h in this._levels)h=Number(h),this._levels[h].el.children.length||h===s?(this._levels[h].el.style.zIndex=a-Math.abs(s-h),this._onUpdateLevel(h)):(G(this._levels[h].el),this._removeTilesAtZoom(h),this._onRemoveLevel(h),delete this._levels[h]);var p=this._levels[s],v=this._map;return p||(p=this._levels[s]={},p.el=q("div","leaflet\
-tile-container leaflet-zoom-animated",this._container),p.el.style.zIndex=a,p.origin=v.project(v.unproject(v.getPixelOrigin()),s).round(),p.zoom=s,this._setZoomTransform(p,v.getCenter(),v.getZoom()),d(p.el.offsetWidth),this._onCreateLevel(p)),this._level=p,p}},_onUpdateLevel:d,_onRemoveLevel:d,_onCreateLevel:d,_pruneTiles:function(){if(this._map){var s,a,h=this._map.getZoom();if(h>this.options.maxZoom||h<this.options.minZoom){this._removeAllTiles();return}for(s in this._tiles)a=this._tiles[s],a.
retain=a.current;for(s in this._tiles)if(a=this._tiles[s],a.current&&!a.active){var p=a.coords;this._retainParent(p.x,p.y,p.z,p.z-5)||this._retainChildren(p.x,p.y,p.z,p.z+2)}for(s in this._tiles)this._tiles[s].retain||this._removeTile(s)}},_removeTilesAtZoom:function(s){for(var a in this._tiles)this._tiles[a].coords.z===s&&this._removeTile(a)},_removeAllTiles:function(){for(var s in this._tiles)this._removeTile(s)},_invalidateAll:function(){for(var s in this._levels)G(this._levels[s].el),this._onRemoveLevel(
Number(s)),delete this._levels[s];this._removeAllTiles(),this._tileZoom=void 0},_retainParent:function(s,a,h,p){var v=Math.floor(s/2),E=Math.floor(a/2),B=h-1,j=new $(+v,+E);j.z=+B;var st=this._tileCoordsToKey(j),mt=this._tiles[st];return mt&&mt.active?(mt.retain=!0,!0):(mt&&mt.loaded&&(mt.retain=!0),B>p?this._retainParent(v,E,B,p):!1)},_retainChildren:function(s,a,h,p){for(var v=2*s;v<2*s+2;v++)for(var E=2*a;E<2*a+2;E++){var B=new $(v,E);B.z=h+1;var j=this._tileCoordsToKey(B),st=this._tiles[j];if(st&&
st.active){st.retain=!0;continue}else st&&st.loaded&&(st.retain=!0);h+1<p&&this._retainChildren(v,E,h+1,p)}},_resetView:function(s){var a=s&&(s.pinch||s.flyTo);this._setView(this._map.getCenter(),this._map.getZoom(),a,a)},_animateZoom:function(s){this._setView(s.center,s.zoom,!0,s.noUpdate)},_clampZoom:function(s){var a=this.options;return a.minNativeZoom!==void 0&&s<a.minNativeZoom?a.minNativeZoom:a.maxNativeZoom!==void 0&&a.maxNativeZoom<s?a.maxNativeZoom:s},_setView:function(s,a,h,p){var v=Math.
round(a);this.options.maxZoom!==void 0&&v>this.options.maxZoom||this.options.minZoom!==void 0&&v<this.options.minZoom?v=void 0:v=this._clampZoom(v);var E=this.options.updateWhenZooming&&v!==this._tileZoom;(!p||E)&&(this._tileZoom=v,this._abortLoading&&this._abortLoading(),this._updateLevels(),this._resetGrid(),v!==void 0&&this._update(s),h||this._pruneTiles(),this._noPrune=!!h),this._setZoomTransforms(s,a)},_setZoomTransforms:function(s,a){for(var h in this._levels)this._setZoomTransform(this._levels[h],
s,a)},_setZoomTransform:function(s,a,h){var p=this._map.getZoomScale(h,s.zoom),v=s.origin.multiplyBy(p).subtract(this._map._getNewPixelOrigin(a,h)).round();ot.any3d?_e(s.el,v,p):jt(s.el,v)},_resetGrid:function(){var s=this._map,a=s.options.crs,h=this._tileSize=this.getTileSize(),p=this._tileZoom,v=this._map.getPixelWorldBounds(this._tileZoom);v&&(this._globalTileRange=this._pxBoundsToTileRange(v)),this._wrapX=a.wrapLng&&!this.options.noWrap&&[Math.floor(s.project([0,a.wrapLng[0]],p).x/h.x),Math.
ceil(s.project([0,a.wrapLng[1]],p).x/h.y)],this._wrapY=a.wrapLat&&!this.options.noWrap&&[Math.floor(s.project([a.wrapLat[0],0],p).y/h.x),Math.ceil(s.project([a.wrapLat[1],0],p).y/h.y)]},_onMoveEnd:function(){!this._map||this._map._animatingZoom||this._update()},_getTiledPixelBounds:function(s){var a=this._map,h=a._animatingZoom?Math.max(a._animateToZoom,a.getZoom()):a.getZoom(),p=a.getZoomScale(h,this._tileZoom),v=a.project(s,this._tileZoom).floor(),E=a.getSize().divideBy(p*2);return new et(v.subtract(
E),v.add(E))},_update:function(s){var a=this._map;if(a){var h=this._clampZoom(a.getZoom());if(s===void 0&&(s=a.getCenter()),this._tileZoom!==void 0){var p=this._getTiledPixelBounds(s),v=this._pxBoundsToTileRange(p),E=v.getCenter(),B=[],j=this.options.keepBuffer,st=new et(v.getBottomLeft().subtract([j,-j]),v.getTopRight().add([j,-j]));if(!(isFinite(v.min.x)&&isFinite(v.min.y)&&isFinite(v.max.x)&&isFinite(v.max.y)))throw new Error("Attempted to load an infinite number of tiles");for(var mt in this.
_tiles){var Ut=this._tiles[mt].coords;(Ut.z!==this._tileZoom||!st.contains(new $(Ut.x,Ut.y)))&&(this._tiles[mt].current=!1)}if(Math.abs(h-this._tileZoom)>1){this._setView(s,h);return}for(var $t=v.min.y;$t<=v.max.y;$t++)for(var ue=v.min.x;ue<=v.max.x;ue++){var bn=new $(ue,$t);if(bn.z=this._tileZoom,!!this._isValidTile(bn)){var ln=this._tiles[this._tileCoordsToKey(bn)];ln?ln.current=!0:B.push(bn)}}if(B.sort(function(Un,Xr){return Un.distanceTo(E)-Xr.distanceTo(E)}),B.length!==0){this._loading||(this.
_loading=!0,this.fire("loading"));var ei=document.createDocumentFragment();for(ue=0;ue<B.length;ue++)this._addTile(B[ue],ei);this._level.el.appendChild(ei)}}}},_isValidTile:function(s){var a=this._map.options.crs;if(!a.infinite){var h=this._globalTileRange;if(!a.wrapLng&&(s.x<h.min.x||s.x>h.max.x)||!a.wrapLat&&(s.y<h.min.y||s.y>h.max.y))return!1}if(!this.options.bounds)return!0;var p=this._tileCoordsToBounds(s);return St(this.options.bounds).overlaps(p)},_keyToBounds:function(s){return this._tileCoordsToBounds(
this._keyToTileCoords(s))},_tileCoordsToNwSe:function(s){var a=this._map,h=this.getTileSize(),p=s.scaleBy(h),v=p.add(h),E=a.unproject(p,s.z),B=a.unproject(v,s.z);return[E,B]},_tileCoordsToBounds:function(s){var a=this._tileCoordsToNwSe(s),h=new yt(a[0],a[1]);return this.options.noWrap||(h=this._map.wrapLatLngBounds(h)),h},_tileCoordsToKey:function(s){return s.x+":"+s.y+":"+s.z},_keyToTileCoords:function(s){var a=s.split(":"),h=new $(+a[0],+a[1]);return h.z=+a[2],h},_removeTile:function(s){var a=this.
_tiles[s];a&&(G(a.el),delete this._tiles[s],this.fire("tileunload",{tile:a.el,coords:this._keyToTileCoords(s)}))},_initTile:function(s){ut(s,"leaflet-tile");var a=this.getTileSize();s.style.width=a.x+"px",s.style.height=a.y+"px",s.onselectstart=d,s.onmousemove=d,ot.ielt9&&this.options.opacity<1&&It(s,this.options.opacity)},_addTile:function(s,a){var h=this._getTilePos(s),p=this._tileCoordsToKey(s),v=this.createTile(this._wrapCoords(s),r(this._tileReady,this,s));this._initTile(v),this.createTile.
length<2&&z(r(this._tileReady,this,s,null,v)),jt(v,h),this._tiles[p]={el:v,coords:s,current:!0},a.appendChild(v),this.fire("tileloadstart",{tile:v,coords:s})},_tileReady:function(s,a,h){a&&this.fire("tileerror",{error:a,tile:h,coords:s});var p=this._tileCoordsToKey(s);h=this._tiles[p],h&&(h.loaded=+new Date,this._map._fadeAnimated?(It(h.el,0),U(this._fadeFrame),this._fadeFrame=z(this._updateOpacity,this)):(h.active=!0,this._pruneTiles()),a||(ut(h.el,"leaflet-tile-loaded"),this.fire("tileload",{tile:h.
el,coords:s})),this._noTilesToLoad()&&(this._loading=!1,this.fire("load"),ot.ielt9||!this._map._fadeAnimated?z(this._pruneTiles,this):setTimeout(r(this._pruneTiles,this),250)))},_getTilePos:function(s){return s.scaleBy(this.getTileSize()).subtract(this._level.origin)},_wrapCoords:function(s){var a=new $(this._wrapX?u(s.x,this._wrapX):s.x,this._wrapY?u(s.y,this._wrapY):s.y);return a.z=s.z,a},_pxBoundsToTileRange:function(s){var a=this.getTileSize();return new et(s.min.unscaleBy(a).floor(),s.max.unscaleBy(
a).ceil().subtract([1,1]))},_noTilesToLoad:function(){for(var s in this._tiles)if(!this._tiles[s].loaded)return!1;return!0}});function Y0(s){return new aa(s)}var Wr=aa.extend({options:{minZoom:0,maxZoom:18,subdomains:"abc",errorTileUrl:"",zoomOffset:0,tms:!1,zoomReverse:!1,detectRetina:!1,crossOrigin:!1,referrerPolicy:!1},initialize:function(s,a){this._url=s,a=m(this,a),a.detectRetina&&ot.retina&&a.maxZoom>0?(a.tileSize=Math.floor(a.tileSize/2),a.zoomReverse?(a.zoomOffset--,a.minZoom=Math.min(a.
maxZoom,a.minZoom+1)):(a.zoomOffset++,a.maxZoom=Math.max(a.minZoom,a.maxZoom-1)),a.minZoom=Math.max(0,a.minZoom)):a.zoomReverse?a.minZoom=Math.min(a.maxZoom,a.minZoom):a.maxZoom=Math.max(a.minZoom,a.maxZoom),typeof a.subdomains=="string"&&(a.subdomains=a.subdomains.split("")),this.on("tileunload",this._onTileRemove)},setUrl:function(s,a){return this._url===s&&a===void 0&&(a=!0),this._url=s,a||this.redraw(),this},createTile:function(s,a){var h=document.createElement("img");return Wt(h,"load",r(this.
_tileOnLoad,this,a,h)),Wt(h,"error",r(this._tileOnError,this,a,h)),(this.options.crossOrigin||this.options.crossOrigin==="")&&(h.crossOrigin=this.options.crossOrigin===!0?"":this.options.crossOrigin),typeof this.options.referrerPolicy=="string"&&(h.referrerPolicy=this.options.referrerPolicy),h.alt="",h.src=this.getTileUrl(s),h},getTileUrl:function(s){var a={r:ot.retina?"@2x":"",s:this._getSubdomain(s),x:s.x,y:s.y,z:this._getZoomForUrl()};if(this._map&&!this._map.options.crs.infinite){var h=this.
_globalTileRange.max.y-s.y;this.options.tms&&(a.y=h),a["-y"]=h}return x(this._url,e(a,this.options))},_tileOnLoad:function(s,a){ot.ielt9?setTimeout(r(s,this,null,a),0):s(null,a)},_tileOnError:function(s,a,h){var p=this.options.errorTileUrl;p&&a.getAttribute("src")!==p&&(a.src=p),s(h,a)},_onTileRemove:function(s){s.tile.onload=null},_getZoomForUrl:function(){var s=this._tileZoom,a=this.options.maxZoom,h=this.options.zoomReverse,p=this.options.zoomOffset;return h&&(s=a-s),s+p},_getSubdomain:function(s){
var a=Math.abs(s.x+s.y)%this.options.subdomains.length;return this.options.subdomains[a]},_abortLoading:function(){var s,a;for(s in this._tiles)if(this._tiles[s].coords.z!==this._tileZoom&&(a=this._tiles[s].el,a.onload=d,a.onerror=d,!a.complete)){a.src=D;var h=this._tiles[s].coords;G(a),delete this._tiles[s],this.fire("tileabort",{tile:a,coords:h})}},_removeTile:function(s){var a=this._tiles[s];if(a)return a.el.setAttribute("src",D),aa.prototype._removeTile.call(this,s)},_tileReady:function(s,a,h){
if(!(!this._map||h&&h.getAttribute("src")===D))return aa.prototype._tileReady.call(this,s,a,h)}});function lm(s,a){return new Wr(s,a)}var cm=Wr.extend({defaultWmsParams:{service:"WMS",request:"GetMap",layers:"",styles:"",format:"image/jpeg",transparent:!1,version:"1.1.1"},options:{crs:null,uppercase:!1},initialize:function(s,a){this._url=s;var h=e({},this.defaultWmsParams);for(var p in a)p in this.options||(h[p]=a[p]);a=m(this,a);var v=a.detectRetina&&ot.retina?2:1,E=this.getTileSize();h.width=E.
x*v,h.height=E.y*v,this.wmsParams=h},onAdd:function(s){this._crs=this.options.crs||s.options.crs,this._wmsVersion=parseFloat(this.wmsParams.version);var a=this._wmsVersion>=1.3?"crs":"srs";this.wmsParams[a]=this._crs.code,Wr.prototype.onAdd.call(this,s)},getTileUrl:function(s){var a=this._tileCoordsToNwSe(s),h=this._crs,p=ct(h.project(a[0]),h.project(a[1])),v=p.min,E=p.max,B=(this._wmsVersion>=1.3&&this._crs===em?[v.y,v.x,E.y,E.x]:[v.x,v.y,E.x,E.y]).join(","),j=Wr.prototype.getTileUrl.call(this,
s);return j+b(this.wmsParams,j,this.options.uppercase)+(this.options.uppercase?"&BBOX=":"&bbox=")+B},setParams:function(s,a){return e(this.wmsParams,s),a||this.redraw(),this}});function K0(s,a){return new cm(s,a)}Wr.WMS=cm,lm.wms=K0;var ts=mi.extend({options:{padding:.1},initialize:function(s){m(this,s),l(this),this._layers=this._layers||{}},onAdd:function(){this._container||(this._initContainer(),ut(this._container,"leaflet-zoom-animated")),this.getPane().appendChild(this._container),this._update(),
this.on("update",this._updatePaths,this)},onRemove:function(){this.off("update",this._updatePaths,this),this._destroyContainer()},getEvents:function(){var s={viewreset:this._reset,zoom:this._onZoom,moveend:this._update,zoomend:this._onZoomEnd};return this._zoomAnimated&&(s.zoomanim=this._onAnimZoom),s},_onAnimZoom:function(s){this._updateTransform(s.center,s.zoom)},_onZoom:function(){this._updateTransform(this._map.getCenter(),this._map.getZoom())},_updateTransform:function(s,a){var h=this._map.
getZoomScale(a,this._zoom),p=this._map.getSize().multiplyBy(.5+this.options.padding),v=this._map.project(this._center,a),E=p.multiplyBy(-h).add(v).subtract(this._map._getNewPixelOrigin(s,a));ot.any3d?_e(this._container,E,h):jt(this._container,E)},_reset:function(){this._update(),this._updateTransform(this._center,this._zoom);for(var s in this._layers)this._layers[s]._reset()},_onZoomEnd:function(){for(var s in this._layers)this._layers[s]._project()},_updatePaths:function(){for(var s in this._layers)
this._layers[s]._update()},_update:function(){var s=this.options.padding,a=this._map.getSize(),h=this._map.containerPointToLayerPoint(a.multiplyBy(-s)).round();this._bounds=new et(h,h.add(a.multiplyBy(1+s*2)).round()),this._center=this._map.getCenter(),this._zoom=this._map.getZoom()}}),hm=ts.extend({options:{tolerance:0},getEvents:function(){var s=ts.prototype.getEvents.call(this);return s.viewprereset=this._onViewPreReset,s},_onViewPreReset:function(){this._postponeUpdatePaths=!0},onAdd:function(){
ts.prototype.onAdd.call(this),this._draw()},_initContainer:function(){var s=this._container=document.createElement("canvas");Wt(s,"mousemove",this._onMouseMove,this),Wt(s,"click dblclick mousedown mouseup contextmenu",this._onClick,this),Wt(s,"mouseout",this._handleMouseOut,this),s._leaflet_disable_events=!0,this._ctx=s.getContext("2d")},_destroyContainer:function(){U(this._redrawRequest),delete this._ctx,G(this._container),Ne(this._container),delete this._container},_updatePaths:function(){if(!this.
_postponeUpdatePaths){var s;this._redrawBounds=null;for(var a in this._layers)s=this._layers[a],s._update();this._redraw()}},_update:function(){if(!(this._map._animatingZoom&&this._bounds)){ts.prototype._update.call(this);var s=this._bounds,a=this._container,h=s.getSize(),p=ot.retina?2:1;jt(a,s.min),a.width=p*h.x,a.height=p*h.y,a.style.width=h.x+"px",a.style.height=h.y+"px",ot.retina&&this._ctx.scale(2,2),this._ctx.translate(-s.min.x,-s.min.y),this.fire("update")}},_reset:function(){ts.prototype.
_reset.call(this),this._postponeUpdatePaths&&(this._postponeUpdatePaths=!1,this._updatePaths())},_initPath:function(s){this._updateDashArray(s),this._layers[l(s)]=s;var a=s._order={layer:s,prev:this._drawLast,next:null};this._drawLast&&(this._drawLast.next=a),this._drawLast=a,this._drawFirst=this._drawFirst||this._drawLast},_addPath:function(s){this._requestRedraw(s)},_removePath:function(s){var a=s._order,h=a.next,p=a.prev;h?h.prev=p:this._drawLast=p,p?p.next=h:this._drawFirst=h,delete s._order,
delete this._layers[l(s)],this._requestRedraw(s)},_updatePath:function(s){this._extendRedrawBounds(s),s._project(),s._update(),this._requestRedraw(s)},_updateStyle:function(s){this._updateDashArray(s),this._requestRedraw(s)},_updateDashArray:function(s){if(typeof s.options.dashArray=="string"){var a=s.options.dashArray.split(/[, ]+/),h=[],p,v;for(v=0;v<a.length;v++){if(p=Number(a[v]),isNaN(p))return;h.push(p)}s.options._dashArray=h}else s.options._dashArray=s.options.dashArray},_requestRedraw:function(s){
this._map&&(this._extendRedrawBounds(s),this._redrawRequest=this._redrawRequest||z(this._redraw,this))},_extendRedrawBounds:function(s){if(s._pxBounds){var a=(s.options.weight||0)+1;this._redrawBounds=this._redrawBounds||new et,this._redrawBounds.extend(s._pxBounds.min.subtract([a,a])),this._redrawBounds.extend(s._pxBounds.max.add([a,a]))}},_redraw:function(){this._redrawRequest=null,this._redrawBounds&&(this._redrawBounds.min._floor(),this._redrawBounds.max._ceil()),this._clear(),this._draw(),this.
_redrawBounds=null},_clear:function(){var s=this._redrawBounds;if(s){var a=s.getSize();this._ctx.clearRect(s.min.x,s.min.y,a.x,a.y)}else this._ctx.save(),this._ctx.setTransform(1,0,0,1,0,0),this._ctx.clearRect(0,0,this._container.width,this._container.height),this._ctx.restore()},_draw:function(){var s,a=this._redrawBounds;if(this._ctx.save(),a){var h=a.getSize();this._ctx.beginPath(),this._ctx.rect(a.min.x,a.min.y,h.x,h.y),this._ctx.clip()}this._drawing=!0;for(var p=this._drawFirst;p;p=p.next)s=
p.layer,(!a||s._pxBounds&&s._pxBounds.intersects(a))&&s._updatePath();this._drawing=!1,this._ctx.restore()},_updatePoly:function(s,a){if(this._drawing){var h,p,v,E,B=s._parts,j=B.length,st=this._ctx;if(j){for(st.beginPath(),h=0;h<j;h++){for(p=0,v=B[h].length;p<v;p++)E=B[h][p],st[p?"lineTo":"moveTo"](E.x,E.y);a&&st.closePath()}this._fillStroke(st,s)}}},_updateCircle:function(s){if(!(!this._drawing||s._empty())){var a=s._point,h=this._ctx,p=Math.max(Math.round(s._radius),1),v=(Math.max(Math.round(
s._radiusY),1)||p)/p;v!==1&&(h.save(),h.scale(1,v)),h.beginPath(),h.arc(a.x,a.y/v,p,0,Math.PI*2,!1),v!==1&&h.restore(),this._fillStroke(h,s)}},_fillStroke:function(s,a){var h=a.options;h.fill&&(s.globalAlpha=h.fillOpacity,s.fillStyle=h.fillColor||h.color,s.fill(h.fillRule||"evenodd")),h.stroke&&h.weight!==0&&(s.setLineDash&&s.setLineDash(a.options&&a.options._dashArray||[]),s.globalAlpha=h.opacity,s.lineWidth=h.weight,s.strokeStyle=h.color,s.lineCap=h.lineCap,s.lineJoin=h.lineJoin,s.stroke())},_onClick:function(s){
for(var a=this._map.mouseEventToLayerPoint(s),h,p,v=this._drawFirst;v;v=v.next)h=v.layer,h.options.interactive&&h._containsPoint(a)&&(!(s.type==="click"||s.type==="preclick")||!this._map._draggableMoved(h))&&(p=h);this._fireEvent(p?[p]:!1,s)},_onMouseMove:function(s){if(!(!this._map||this._map.dragging.moving()||this._map._animatingZoom)){var a=this._map.mouseEventToLayerPoint(s);this._handleMouseHover(s,a)}},_handleMouseOut:function(s){var a=this._hoveredLayer;a&&(Pt(this._container,"leaflet-in\
teractive"),this._fireEvent([a],s,"mouseout"),this._hoveredLayer=null,this._mouseHoverThrottled=!1)},_handleMouseHover:function(s,a){if(!this._mouseHoverThrottled){for(var h,p,v=this._drawFirst;v;v=v.next)h=v.layer,h.options.interactive&&h._containsPoint(a)&&(p=h);p!==this._hoveredLayer&&(this._handleMouseOut(s),p&&(ut(this._container,"leaflet-interactive"),this._fireEvent([p],s,"mouseover"),this._hoveredLayer=p)),this._fireEvent(this._hoveredLayer?[this._hoveredLayer]:!1,s),this._mouseHoverThrottled=
!0,setTimeout(r(function(){this._mouseHoverThrottled=!1},this),32)}},_fireEvent:function(s,a,h){this._map._fireDOMEvent(a,h||a.type,s)},_bringToFront:function(s){var a=s._order;if(a){var h=a.next,p=a.prev;if(h)h.prev=p;else return;p?p.next=h:h&&(this._drawFirst=h),a.prev=this._drawLast,this._drawLast.next=a,a.next=null,this._drawLast=a,this._requestRedraw(s)}},_bringToBack:function(s){var a=s._order;if(a){var h=a.next,p=a.prev;if(p)p.next=h;else return;h?h.prev=p:p&&(this._drawLast=p),a.prev=null,
a.next=this._drawFirst,this._drawFirst.prev=a,this._drawFirst=a,this._requestRedraw(s)}}});function um(s){return ot.canvas?new hm(s):null}var la=(function(){try{return document.namespaces.add("lvml","urn:schemas-microsoft-com:vml"),function(s){return document.createElement("<lvml:"+s+' class="lvml">')}}catch{}return function(s){return document.createElement("<"+s+' xmlns="urn:schemas-microsoft.com:vml" class="lvml">')}})(),$0={_initContainer:function(){this._container=q("div","leaflet-vml-contai\
ner")},_update:function(){this._map._animatingZoom||(ts.prototype._update.call(this),this.fire("update"))},_initPath:function(s){var a=s._container=la("shape");ut(a,"leaflet-vml-shape "+(this.options.className||"")),a.coordsize="1 1",s._path=la("path"),a.appendChild(s._path),this._updateStyle(s),this._layers[l(s)]=s},_addPath:function(s){var a=s._container;this._container.appendChild(a),s.options.interactive&&s.addInteractiveTarget(a)},_removePath:function(s){var a=s._container;G(a),s.removeInteractiveTarget(
a),delete this._layers[l(s)]},_updateStyle:function(s){var a=s._stroke,h=s._fill,p=s.options,v=s._container;v.stroked=!!p.stroke,v.filled=!!p.fill,p.stroke?(a||(a=s._stroke=la("stroke")),v.appendChild(a),a.weight=p.weight+"px",a.color=p.color,a.opacity=p.opacity,p.dashArray?a.dashStyle=y(p.dashArray)?p.dashArray.join(" "):p.dashArray.replace(/( *, *)/g," "):a.dashStyle="",a.endcap=p.lineCap.replace("butt","flat"),a.joinstyle=p.lineJoin):a&&(v.removeChild(a),s._stroke=null),p.fill?(h||(h=s._fill=
la("fill")),v.appendChild(h),h.color=p.fillColor||p.color,h.opacity=p.fillOpacity):h&&(v.removeChild(h),s._fill=null)},_updateCircle:function(s){var a=s._point.round(),h=Math.round(s._radius),p=Math.round(s._radiusY||h);this._setPath(s,s._empty()?"M0 0":"AL "+a.x+","+a.y+" "+h+","+p+" 0,"+65535*360)},_setPath:function(s,a){s._path.v=a},_bringToFront:function(s){vt(s._container)},_bringToBack:function(s){Ot(s._container)}},Vl=ot.vml?la:Te,ca=ts.extend({_initContainer:function(){this._container=Vl(
"svg"),this._container.setAttribute("pointer-events","none"),this._rootGroup=Vl("g"),this._container.appendChild(this._rootGroup)},_destroyContainer:function(){G(this._container),Ne(this._container),delete this._container,delete this._rootGroup,delete this._svgSize},_update:function(){if(!(this._map._animatingZoom&&this._bounds)){ts.prototype._update.call(this);var s=this._bounds,a=s.getSize(),h=this._container;(!this._svgSize||!this._svgSize.equals(a))&&(this._svgSize=a,h.setAttribute("width",a.
x),h.setAttribute("height",a.y)),jt(h,s.min),h.setAttribute("viewBox",[s.min.x,s.min.y,a.x,a.y].join(" ")),this.fire("update")}},_initPath:function(s){var a=s._path=Vl("path");s.options.className&&ut(a,s.options.className),s.options.interactive&&ut(a,"leaflet-interactive"),this._updateStyle(s),this._layers[l(s)]=s},_addPath:function(s){this._rootGroup||this._initContainer(),this._rootGroup.appendChild(s._path),s.addInteractiveTarget(s._path)},_removePath:function(s){G(s._path),s.removeInteractiveTarget(
s._path),delete this._layers[l(s)]},_updatePath:function(s){s._project(),s._update()},_updateStyle:function(s){var a=s._path,h=s.options;a&&(h.stroke?(a.setAttribute("stroke",h.color),a.setAttribute("stroke-opacity",h.opacity),a.setAttribute("stroke-width",h.weight),a.setAttribute("stroke-linecap",h.lineCap),a.setAttribute("stroke-linejoin",h.lineJoin),h.dashArray?a.setAttribute("stroke-dasharray",h.dashArray):a.removeAttribute("stroke-dasharray"),h.dashOffset?a.setAttribute("stroke-dashoffset",
h.dashOffset):a.removeAttribute("stroke-dashoffset")):a.setAttribute("stroke","none"),h.fill?(a.setAttribute("fill",h.fillColor||h.color),a.setAttribute("fill-opacity",h.fillOpacity),a.setAttribute("fill-rule",h.fillRule||"evenodd")):a.setAttribute("fill","none"))},_updatePoly:function(s,a){this._setPath(s,le(s._parts,a))},_updateCircle:function(s){var a=s._point,h=Math.max(Math.round(s._radius),1),p=Math.max(Math.round(s._radiusY),1)||h,v="a"+h+","+p+" 0 1,0 ",E=s._empty()?"M0 0":"M"+(a.x-h)+","+
a.y+v+h*2+",0 "+v+-h*2+",0 ";this._setPath(s,E)},_setPath:function(s,a){s._path.setAttribute("d",a)},_bringToFront:function(s){vt(s._path)},_bringToBack:function(s){Ot(s._path)}});ot.vml&&ca.include($0);function dm(s){return ot.svg||ot.vml?new ca(s):null}ge.include({getRenderer:function(s){var a=s.options.renderer||this._getPaneRenderer(s.options.pane)||this.options.renderer||this._renderer;return a||(a=this._renderer=this._createRenderer()),this.hasLayer(a)||this.addLayer(a),a},_getPaneRenderer:function(s){
if(s==="overlayPane"||s===void 0)return!1;var a=this._paneRenderers[s];return a===void 0&&(a=this._createRenderer({pane:s}),this._paneRenderers[s]=a),a},_createRenderer:function(s){return this.options.preferCanvas&&um(s)||dm(s)}});var fm=Vr.extend({initialize:function(s,a){Vr.prototype.initialize.call(this,this._boundsToLatLngs(s),a)},setBounds:function(s){return this.setLatLngs(this._boundsToLatLngs(s))},_boundsToLatLngs:function(s){return s=St(s),[s.getSouthWest(),s.getNorthWest(),s.getNorthEast(),
s.getSouthEast()]}});function J0(s,a){return new fm(s,a)}ca.create=Vl,ca.pointsToPath=le,Qi.geometryToLayer=Ol,Qi.coordsToLatLng=Ku,Qi.coordsToLatLngs=Ul,Qi.latLngToCoords=$u,Qi.latLngsToCoords=Fl,Qi.getFeature=Gr,Qi.asFeature=Bl,ge.mergeOptions({boxZoom:!0});var pm=Ti.extend({initialize:function(s){this._map=s,this._container=s._container,this._pane=s._panes.overlayPane,this._resetStateTimeout=0,s.on("unload",this._destroy,this)},addHooks:function(){Wt(this._container,"mousedown",this._onMouseDown,
this)},removeHooks:function(){Ne(this._container,"mousedown",this._onMouseDown,this)},moved:function(){return this._moved},_destroy:function(){G(this._pane),delete this._pane},_resetState:function(){this._resetStateTimeout=0,this._moved=!1},_clearDeferredResetState:function(){this._resetStateTimeout!==0&&(clearTimeout(this._resetStateTimeout),this._resetStateTimeout=0)},_onMouseDown:function(s){if(!s.shiftKey||s.which!==1&&s.button!==1)return!1;this._clearDeferredResetState(),this._resetState(),
Ft(),$e(),this._startPoint=this._map.mouseEventToContainerPoint(s),Wt(document,{contextmenu:sr,mousemove:this._onMouseMove,mouseup:this._onMouseUp,keydown:this._onKeyDown},this)},_onMouseMove:function(s){this._moved||(this._moved=!0,this._box=q("div","leaflet-zoom-box",this._container),ut(this._container,"leaflet-crosshair"),this._map.fire("boxzoomstart")),this._point=this._map.mouseEventToContainerPoint(s);var a=new et(this._point,this._startPoint),h=a.getSize();jt(this._box,a.min),this._box.style.
width=h.x+"px",this._box.style.height=h.y+"px"},_finish:function(){this._moved&&(G(this._box),Pt(this._container,"leaflet-crosshair")),Ze(),ws(),Ne(document,{contextmenu:sr,mousemove:this._onMouseMove,mouseup:this._onMouseUp,keydown:this._onKeyDown},this)},_onMouseUp:function(s){if(!(s.which!==1&&s.button!==1)&&(this._finish(),!!this._moved)){this._clearDeferredResetState(),this._resetStateTimeout=setTimeout(r(this._resetState,this),0);var a=new yt(this._map.containerPointToLatLng(this._startPoint),
this._map.containerPointToLatLng(this._point));this._map.fitBounds(a).fire("boxzoomend",{boxZoomBounds:a})}},_onKeyDown:function(s){s.keyCode===27&&(this._finish(),this._clearDeferredResetState(),this._resetState())}});ge.addInitHook("addHandler","boxZoom",pm),ge.mergeOptions({doubleClickZoom:!0});var mm=Ti.extend({addHooks:function(){this._map.on("dblclick",this._onDoubleClick,this)},removeHooks:function(){this._map.off("dblclick",this._onDoubleClick,this)},_onDoubleClick:function(s){var a=this.
_map,h=a.getZoom(),p=a.options.zoomDelta,v=s.originalEvent.shiftKey?h-p:h+p;a.options.doubleClickZoom==="center"?a.setZoom(v):a.setZoomAround(s.containerPoint,v)}});ge.addInitHook("addHandler","doubleClickZoom",mm),ge.mergeOptions({dragging:!0,inertia:!0,inertiaDeceleration:3400,inertiaMaxSpeed:1/0,easeLinearity:.2,worldCopyJump:!1,maxBoundsViscosity:0});var _m=Ti.extend({addHooks:function(){if(!this._draggable){var s=this._map;this._draggable=new Ts(s._mapPane,s._container),this._draggable.on({
dragstart:this._onDragStart,drag:this._onDrag,dragend:this._onDragEnd},this),this._draggable.on("predrag",this._onPreDragLimit,this),s.options.worldCopyJump&&(this._draggable.on("predrag",this._onPreDragWrap,this),s.on("zoomend",this._onZoomEnd,this),s.whenReady(this._onZoomEnd,this))}ut(this._map._container,"leaflet-grab leaflet-touch-drag"),this._draggable.enable(),this._positions=[],this._times=[]},removeHooks:function(){Pt(this._map._container,"leaflet-grab"),Pt(this._map._container,"leaflet\
-touch-drag"),this._draggable.disable()},moved:function(){return this._draggable&&this._draggable._moved},moving:function(){return this._draggable&&this._draggable._moving},_onDragStart:function(){var s=this._map;if(s._stop(),this._map.options.maxBounds&&this._map.options.maxBoundsViscosity){var a=St(this._map.options.maxBounds);this._offsetLimit=ct(this._map.latLngToContainerPoint(a.getNorthWest()).multiplyBy(-1),this._map.latLngToContainerPoint(a.getSouthEast()).multiplyBy(-1).add(this._map.getSize())),
this._viscosity=Math.min(1,Math.max(0,this._map.options.maxBoundsViscosity))}else this._offsetLimit=null;s.fire("movestart").fire("dragstart"),s.options.inertia&&(this._positions=[],this._times=[])},_onDrag:function(s){if(this._map.options.inertia){var a=this._lastTime=+new Date,h=this._lastPos=this._draggable._absPos||this._draggable._newPos;this._positions.push(h),this._times.push(a),this._prunePositions(a)}this._map.fire("move",s).fire("drag",s)},_prunePositions:function(s){for(;this._positions.
length>1&&s-this._times[0]>50;)this._positions.shift(),this._times.shift()},_onZoomEnd:function(){var s=this._map.getSize().divideBy(2),a=this._map.latLngToLayerPoint([0,0]);this._initialWorldOffset=a.subtract(s).x,this._worldWidth=this._map.getPixelWorldBounds().getSize().x},_viscousLimit:function(s,a){return s-(s-a)*this._viscosity},_onPreDragLimit:function(){if(!(!this._viscosity||!this._offsetLimit)){var s=this._draggable._newPos.subtract(this._draggable._startPos),a=this._offsetLimit;s.x<a.
min.x&&(s.x=this._viscousLimit(s.x,a.min.x)),s.y<a.min.y&&(s.y=this._viscousLimit(s.y,a.min.y)),s.x>a.max.x&&(s.x=this._viscousLimit(s.x,a.max.x)),s.y>a.max.y&&(s.y=this._viscousLimit(s.y,a.max.y)),this._draggable._newPos=this._draggable._startPos.add(s)}},_onPreDragWrap:function(){var s=this._worldWidth,a=Math.round(s/2),h=this._initialWorldOffset,p=this._draggable._newPos.x,v=(p-a+h)%s+a-h,E=(p+a+h)%s-a-h,B=Math.abs(v+h)<Math.abs(E+h)?v:E;this._draggable._absPos=this._draggable._newPos.clone(),
this._draggable._newPos.x=B},_onDragEnd:function(s){var a=this._map,h=a.options,p=!h.inertia||s.noInertia||this._times.length<2;if(a.fire("dragend",s),p)a.fire("moveend");else{this._prunePositions(+new Date);var v=this._lastPos.subtract(this._positions[0]),E=(this._lastTime-this._times[0])/1e3,B=h.easeLinearity,j=v.multiplyBy(B/E),st=j.distanceTo([0,0]),mt=Math.min(h.inertiaMaxSpeed,st),Ut=j.multiplyBy(mt/st),$t=mt/(h.inertiaDeceleration*B),ue=Ut.multiplyBy(-$t/2).round();!ue.x&&!ue.y?a.fire("mo\
veend"):(ue=a._limitOffset(ue,a.options.maxBounds),z(function(){a.panBy(ue,{duration:$t,easeLinearity:B,noMoveStart:!0,animate:!0})}))}}});ge.addInitHook("addHandler","dragging",_m),ge.mergeOptions({keyboard:!0,keyboardPanDelta:80});var gm=Ti.extend({keyCodes:{left:[37],right:[39],down:[40],up:[38],zoomIn:[187,107,61,171],zoomOut:[189,109,54,173]},initialize:function(s){this._map=s,this._setPanDelta(s.options.keyboardPanDelta),this._setZoomDelta(s.options.zoomDelta)},addHooks:function(){var s=this.
_map._container;s.tabIndex<=0&&(s.tabIndex="0"),Wt(s,{focus:this._onFocus,blur:this._onBlur,mousedown:this._onMouseDown},this),this._map.on({focus:this._addHooks,blur:this._removeHooks},this)},removeHooks:function(){this._removeHooks(),Ne(this._map._container,{focus:this._onFocus,blur:this._onBlur,mousedown:this._onMouseDown},this),this._map.off({focus:this._addHooks,blur:this._removeHooks},this)},_onMouseDown:function(){if(!this._focused){var s=document.body,a=document.documentElement,h=s.scrollTop||
a.scrollTop,p=s.scrollLeft||a.scrollLeft;this._map._container.focus(),window.scrollTo(p,h)}},_onFocus:function(){this._focused=!0,this._map.fire("focus")},_onBlur:function(){this._focused=!1,this._map.fire("blur")},_setPanDelta:function(s){var a=this._panKeys={},h=this.keyCodes,p,v;for(p=0,v=h.left.length;p<v;p++)a[h.left[p]]=[-1*s,0];for(p=0,v=h.right.length;p<v;p++)a[h.right[p]]=[s,0];for(p=0,v=h.down.length;p<v;p++)a[h.down[p]]=[0,s];for(p=0,v=h.up.length;p<v;p++)a[h.up[p]]=[0,-1*s]},_setZoomDelta:function(s){
var a=this._zoomKeys={},h=this.keyCodes,p,v;for(p=0,v=h.zoomIn.length;p<v;p++)a[h.zoomIn[p]]=s;for(p=0,v=h.zoomOut.length;p<v;p++)a[h.zoomOut[p]]=-s},_addHooks:function(){Wt(document,"keydown",this._onKeyDown,this)},_removeHooks:function(){Ne(document,"keydown",this._onKeyDown,this)},_onKeyDown:function(s){if(!(s.altKey||s.ctrlKey||s.metaKey)){var a=s.keyCode,h=this._map,p;if(a in this._panKeys){if(!h._panAnim||!h._panAnim._inProgress)if(p=this._panKeys[a],s.shiftKey&&(p=tt(p).multiplyBy(3)),h.options.
maxBounds&&(p=h._limitOffset(tt(p),h.options.maxBounds)),h.options.worldCopyJump){var v=h.wrapLatLng(h.unproject(h.project(h.getCenter()).add(p)));h.panTo(v)}else h.panBy(p)}else if(a in this._zoomKeys)h.setZoom(h.getZoom()+(s.shiftKey?3:1)*this._zoomKeys[a]);else if(a===27&&h._popup&&h._popup.options.closeOnEscapeKey)h.closePopup();else return;sr(s)}}});ge.addInitHook("addHandler","keyboard",gm),ge.mergeOptions({scrollWheelZoom:!0,wheelDebounceTime:40,wheelPxPerZoomLevel:60});var vm=Ti.extend({
addHooks:function(){Wt(this._map._container,"wheel",this._onWheelScroll,this),this._delta=0},removeHooks:function(){Ne(this._map._container,"wheel",this._onWheelScroll,this)},_onWheelScroll:function(s){var a=Vp(s),h=this._map.options.wheelDebounceTime;this._delta+=a,this._lastMousePos=this._map.mouseEventToContainerPoint(s),this._startTime||(this._startTime=+new Date);var p=Math.max(h-(+new Date-this._startTime),0);clearTimeout(this._timer),this._timer=setTimeout(r(this._performZoom,this),p),sr(
s)},_performZoom:function(){var s=this._map,a=s.getZoom(),h=this._map.options.zoomSnap||0;s._stop();var p=this._delta/(this._map.options.wheelPxPerZoomLevel*4),v=4*Math.log(2/(1+Math.exp(-Math.abs(p))))/Math.LN2,E=h?Math.ceil(v/h)*h:v,B=s._limitZoom(a+(this._delta>0?E:-E))-a;this._delta=0,this._startTime=null,B&&(s.options.scrollWheelZoom==="center"?s.setZoom(a+B):s.setZoomAround(this._lastMousePos,a+B))}});ge.addInitHook("addHandler","scrollWheelZoom",vm);var j0=600;ge.mergeOptions({tapHold:ot.
touchNative&&ot.safari&&ot.mobile,tapTolerance:15});var ym=Ti.extend({addHooks:function(){Wt(this._map._container,"touchstart",this._onDown,this)},removeHooks:function(){Ne(this._map._container,"touchstart",this._onDown,this)},_onDown:function(s){if(clearTimeout(this._holdTimeout),s.touches.length===1){var a=s.touches[0];this._startPos=this._newPos=new $(a.clientX,a.clientY),this._holdTimeout=setTimeout(r(function(){this._cancel(),this._isTapValid()&&(Wt(document,"touchend",un),Wt(document,"touc\
hend touchcancel",this._cancelClickPrevent),this._simulateEvent("contextmenu",a))},this),j0),Wt(document,"touchend touchcancel contextmenu",this._cancel,this),Wt(document,"touchmove",this._onMove,this)}},_cancelClickPrevent:function s(){Ne(document,"touchend",un),Ne(document,"touchend touchcancel",s)},_cancel:function(){clearTimeout(this._holdTimeout),Ne(document,"touchend touchcancel contextmenu",this._cancel,this),Ne(document,"touchmove",this._onMove,this)},_onMove:function(s){var a=s.touches[0];
this._newPos=new $(a.clientX,a.clientY)},_isTapValid:function(){return this._newPos.distanceTo(this._startPos)<=this._map.options.tapTolerance},_simulateEvent:function(s,a){var h=new MouseEvent(s,{bubbles:!0,cancelable:!0,view:window,screenX:a.screenX,screenY:a.screenY,clientX:a.clientX,clientY:a.clientY});h._simulated=!0,a.target.dispatchEvent(h)}});ge.addInitHook("addHandler","tapHold",ym),ge.mergeOptions({touchZoom:ot.touch,bounceAtZoomLimits:!0});var xm=Ti.extend({addHooks:function(){ut(this.
_map._container,"leaflet-touch-zoom"),Wt(this._map._container,"touchstart",this._onTouchStart,this)},removeHooks:function(){Pt(this._map._container,"leaflet-touch-zoom"),Ne(this._map._container,"touchstart",this._onTouchStart,this)},_onTouchStart:function(s){var a=this._map;if(!(!s.touches||s.touches.length!==2||a._animatingZoom||this._zooming)){var h=a.mouseEventToContainerPoint(s.touches[0]),p=a.mouseEventToContainerPoint(s.touches[1]);this._centerPoint=a.getSize()._divideBy(2),this._startLatLng=
a.containerPointToLatLng(this._centerPoint),a.options.touchZoom!=="center"&&(this._pinchStartLatLng=a.containerPointToLatLng(h.add(p)._divideBy(2))),this._startDist=h.distanceTo(p),this._startZoom=a.getZoom(),this._moved=!1,this._zooming=!0,a._stop(),Wt(document,"touchmove",this._onTouchMove,this),Wt(document,"touchend touchcancel",this._onTouchEnd,this),un(s)}},_onTouchMove:function(s){if(!(!s.touches||s.touches.length!==2||!this._zooming)){var a=this._map,h=a.mouseEventToContainerPoint(s.touches[0]),
p=a.mouseEventToContainerPoint(s.touches[1]),v=h.distanceTo(p)/this._startDist;if(this._zoom=a.getScaleZoom(v,this._startZoom),!a.options.bounceAtZoomLimits&&(this._zoom<a.getMinZoom()&&v<1||this._zoom>a.getMaxZoom()&&v>1)&&(this._zoom=a._limitZoom(this._zoom)),a.options.touchZoom==="center"){if(this._center=this._startLatLng,v===1)return}else{var E=h._add(p)._divideBy(2)._subtract(this._centerPoint);if(v===1&&E.x===0&&E.y===0)return;this._center=a.unproject(a.project(this._pinchStartLatLng,this.
_zoom).subtract(E),this._zoom)}this._moved||(a._moveStart(!0,!1),this._moved=!0),U(this._animRequest);var B=r(a._move,a,this._center,this._zoom,{pinch:!0,round:!1},void 0);this._animRequest=z(B,this,!0),un(s)}},_onTouchEnd:function(){if(!this._moved||!this._zooming){this._zooming=!1;return}this._zooming=!1,U(this._animRequest),Ne(document,"touchmove",this._onTouchMove,this),Ne(document,"touchend touchcancel",this._onTouchEnd,this),this._map.options.zoomAnimation?this._map._animateZoom(this._center,
this._map._limitZoom(this._zoom),!0,this._map.options.zoomSnap):this._map._resetView(this._center,this._map._limitZoom(this._zoom))}});ge.addInitHook("addHandler","touchZoom",xm),ge.BoxZoom=pm,ge.DoubleClickZoom=mm,ge.Drag=_m,ge.Keyboard=gm,ge.ScrollWheelZoom=vm,ge.TapHold=ym,ge.TouchZoom=xm,i.Bounds=et,i.Browser=ot,i.CRS=wt,i.Canvas=hm,i.Circle=Yu,i.CircleMarker=Dl,i.Class=Z,i.Control=pi,i.DivIcon=am,i.DivOverlay=Ei,i.DomEvent=_0,i.DomUtil=qe,i.Draggable=Ts,i.Evented=it,i.FeatureGroup=Ji,i.GeoJSON=
Qi,i.GridLayer=aa,i.Handler=Ti,i.Icon=Hr,i.ImageOverlay=kl,i.LatLng=Bt,i.LatLngBounds=yt,i.Layer=mi,i.LayerGroup=zr,i.LineUtil=R0,i.Map=ge,i.Marker=Nl,i.Mixin=M0,i.Path=Es,i.Point=$,i.PolyUtil=w0,i.Polygon=Vr,i.Polyline=ji,i.Popup=zl,i.PosAnimation=Gp,i.Projection=P0,i.Rectangle=fm,i.Renderer=ts,i.SVG=ca,i.SVGOverlay=om,i.TileLayer=Wr,i.Tooltip=Hl,i.Transformation=Qt,i.Util=W,i.VideoOverlay=rm,i.bind=r,i.bounds=ct,i.canvas=um,i.circle=B0,i.circleMarker=F0,i.control=sa,i.divIcon=q0,i.extend=e,i.featureGroup=
D0,i.geoJSON=sm,i.geoJson=H0,i.gridLayer=Y0,i.icon=O0,i.imageOverlay=V0,i.latLng=Q,i.latLngBounds=St,i.layerGroup=N0,i.map=g0,i.marker=U0,i.point=tt,i.polygon=z0,i.polyline=k0,i.popup=X0,i.rectangle=J0,i.setOptions=m,i.stamp=l,i.svg=dm,i.svgOverlay=W0,i.tileLayer=lm,i.tooltip=Z0,i.transformation=Le,i.version=t,i.videoOverlay=G0;var Q0=window.L;i.noConflict=function(){return window.L=Q0,this},window.L=i}))});var me,Am,ed,As,Qu,ql,Cm,Xl,Rm,nd,td,my,da=Symbol.for("pv"),Yl={},Kl=[],_y=/^m(i|n|o|s|text|space)$/,Pm=Array.isArray,id=Kl.slice,ar=Object.assign;function or(i){i&&i.parentNode&&i.remove()}function Lm(i,t,e){var n,r,o,l={},c=arguments.length;for(o in t)o=="key"?n=t[o]:o=="ref"&&typeof i!="function"?r=t[o]:l[o]=t[o];return c>2&&(l.children=c>3?id.call(arguments,2):e),ua(i,l,n,r,null)}function ua(i,t,e,n,r){var o={type:i,props:t,key:e,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:da,__v:r||++Am,__i:-1,__u:0};return!r&&me.vnode&&me.vnode(o),o}function fe(i){return i.children}function Zr(i,t){this.props=i,this.context=t,this.__g=0}function lr(i,t){if(t!=null){for(var e;t<i.__k.length;t++)if((e=i.__k[t])&&e.__e)return e.__e;if(typeof i.type!="function"||i.props.__P)return null}return i.__&&lr(i.__,i.__i+1)}function Tm(i){(8&i.__g||(i.__g|=8,As.push(i),ql++))&&Qu==me.debounceRendering||((Qu=me.debounceRendering)||queueMicrotask)(Im)}function Im(){try{for(var i,t,e,n,r,o,l,c=1;As.length;)if(me.__k&&me.__k(),As.length>c&&As.sort(Cm),i=As.
shift(),c=As.length,i&&8&i.__g&&(r=i.__P)&&(n=(t=i.__v).__e,o=[],l=[],(e=ar({constructor:da},t)).__v=t.__v+1,me.vnode&&me.vnode(e),sd(r,e,t,i.__n,r.namespaceURI,32&t.__u?[n]:null,o,n||lr(t),32&t.__u,l),e.__v=t.__v,e.__.__k[e.__i]=e,Um(o,e,l),t.__=t.__e=null,e.__e!=n))for(;(e=e.__)&&e.__c&&!e.props.__P;)e.__e=null,e.__k.some(function(u){return u&&(e.__e=u.__e)})}finally{(ql=As.length)&&(Qu||queueMicrotask)(Im)}}function Nm(i,t,e,n,r,o,l,c,u,d,f){var g,_,m,b,A,x,y,C=n.__k||Kl;for(Pm(t)||(t=[t]),u=
gy(e,t,C,u,x=t.length),g=0;g<x;g++)(m=e.__k[g])!=null&&(_=~m.__i&&C[m.__i]||Yl,m.__i=g,y=sd(i,m,_,r,o,l,c,u,d,f),b=m.__e,(_.ref!=m.ref||8&_.__u)&&(_.ref&&rd(_.ref,null,m,_),m.ref&&f.push(m.ref,m.__c||b,m)),A=A||b,!(4&m.__u)||m.__v&&u&&u==_.__e&&typeof m.type=="function"?typeof m.type=="function"&&y!==void 0?u=y:b&&(u=b.nextSibling):u=Dm(m,u,i,!_.__v),_.__&&(_.__=_.__e=null),m.__u&=-21);return e.__e=A,u}function gy(i,t,e,n,r){var o,l,c,u,d,f,g,_,m,b=e.length,A=b,x=0,y=0,C=i.__k=Array(r);for(o=0;o<
r;o++)(l=t[o])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l!="object"||l.constructor===String?l=C[o]=ua(null,l):Pm(l)?l=C[o]=ua(fe,{children:l}):l.constructor===da&&l.__b?l=C[o]=ua(l.type,l.props,l.key,l.ref,l.__v):C[o]=l,u=o+x,l.__=i,l.__b=i.__b+1,c=null,~(d=l.__i=vy(l,e,u,A))&&(A--,(c=e[d])&&(c.__u|=2)),c&&c.__v?(l.__u|=16,d==u-1?x--:d==u+1?x++:d!=u&&(d>u?x--:x++,y=1)):(~d||(r>b?x--:r<b&&x++),typeof l.type!="function"&&(l.__u|=4))):C[o]=null;if(y){for(f=[],g=[],o=0;o<r;o++)if((l=
C[o])&&16&l.__u){for(x=0,_=f.length;x<_;)f[m=x+_>>1]<l.__i?x=m+1:_=m;f[x]=l.__i,g[o]=x+1}for(x=f.length;o--;)g[o]&&(g[o]==x?x--:C[o].__u|=4)}if(A)for(o=0;o<b;o++)!(c=e[o])||2&c.__u||(c.__e==n&&(n=lr(c)),od(c,c));return n}function Dm(i,t,e,n){var r,o,l,c,u;if(typeof i.type=="function"){if(i.props.__P)return t;if(r=i.__k)for(o=0;o<r.length;o++)(l=r[o])&&(l.__=i,t=Dm(l,t,e,!1));return t}for(t&&!t.parentNode&&(t=lr(i))&&!t.parentNode&&(t=null),c=i.__e,u=t;u&&u.nodeType==8;)u=u.nextSibling;for(c!=u&&
(!n&&e.moveBefore&&c.parentNode?e.moveBefore(c,t):e.insertBefore(c,t||null)),t=c;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function vy(i,t,e,n){var r,o=i.key,l=i.type,c=t[e],u=c&&!(2&c.__u);if(c===null&&o==null||u&&o==c.key&&l==c.type)return e;if(n>(u?1:0)){for(r=e-1;r>=0;r--)if((c=t[r])&&!(2&c.__u)&&o==c.key&&l==c.type)return r;for(r=e+1;r<t.length;r++)if((c=t[r])&&!(2&c.__u)&&o==c.key&&l==c.type)return r}return-1}function Em(i,t,e){e==null&&(e=""),t[0]=="-"?i.setProperty(t,e):i[t]=e}function Wl(i,t,e,n,r){var o,l;if(t=="style")if(typeof e=="string")i.style.cssText=e;else{if(typeof n=="string"&&(i.style.cssText=n=""),
n)for(t in n)e&&t in e||Em(i.style,t);if(e)for(t in e)n&&e[t]===n[t]||Em(i.style,t,e[t])}else if(t[0]=="o"&&t[1]=="n")typeof e!="function"&&(e=null),(i.__e||(i.__e={}))[t]=e,e&&typeof n=="function"||(l=td[t]||(td[t]=yy(t)),(i.__a||(i.__a={}))[t]=nd,o=t!=(t=t.replace(Rm,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),e?i.addEventListener(t,l,o):i.removeEventListener(t,l,o));else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="heigh\
t"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in i)try{return void(i[t]=e??"")}catch{}if(typeof e=="function")return;e==null||e===!1&&t[4]!="-"?i.removeAttribute(t):i.setAttribute(t,t=="popover"&&e==1?"":e)}}function yy(i){return function(t){var e=this.__e;if(e){if(e=e[i],t[Xl]==null)t[Xl]=nd++;else if(t[Xl]<this.__a[i])return;return e(me.event?me.event(t):t)}}}function sd(i,t,e,n,r,o,l,c,u,d){var f,g,_,m,b,A,x,y,C,D,P,O,
I,S,R,z,U,W,Z=t.type;if(t.constructor!==da)return null;128&e.__u&&(u=32&e.__u,f=e.__c.__z)&&(t.__u|=u,g=o=[],f.nodeType==8?c=Zl(f,o):o.push(f),c=o[0]||c),(f=me.__b)&&f(t);t:if(typeof Z=="function"){_=l.length;try{if(y=t.props,C=(f=Z.prototype)&&f.render,D=(f=Z.contextType)&&n[f.__c],P=f?D?D.props.value:f.__:n,(m=e.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(C?t.__c=m=new Z(y,P):(t.__c=m=new Zr(y,P),m.constructor=Z,m.render=Sy),D&&D.sub(m),m.state||(m.state={}),m.__n=n,m.__g|=8,m.__h=[],m.__k=[]),C&&(m.__s||
(m.__s=m.state),Z.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=ar({},m.__s)),ar(m.__s,Z.getDerivedStateFromProps(y,m.__s)))),b=m.props,A=m.state,m.__v=t,e.__c){if(y!==b&&C&&!Z.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(y,P),t.__v==e.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(y,m.__s,P)===!1){t.__v!=e.__v&&(m.props=y,m.state=m.__s,m.__g&=-9),t.__e=e.__e,t.__k=e.__k,t.__k.some(function(H){H&&(H.__=t)}),Kl.push.apply(m.
__h,m.__k),m.__k=[],m.__h.length&&l.push(m),c=lr(e);break t}m.componentWillUpdate&&m.componentWillUpdate(y,m.__s,P),C&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(b,A,x)})}else C&&!Z.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),C&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=P,m.props=y,m.__P=i,m.__g&=-5,O=me.__r,I=C?1:25;do m.__g&=-9,O&&O(t),f=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--I);C&&(Kl.push.apply(m.__h,m.
__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(n=ar({},n,m.getChildContext())),C&&e.__c&&m.getSnapshotBeforeUpdate&&(x=m.getSnapshotBeforeUpdate(b,A)),S=f&&f.type===fe&&f.key==null?f.props.children:f,y.__P&&(f=c,r=(i=y.__P).namespaceURI,u=o=null,e.props&&e.props.__P!=i&&(e.__k.some(function(H){H&&od(H,H)}),e.__k=null),c=e.__k&&lr(e,0)),c=Nm(i,S,t,e,n,r,o,l,c,u,d),y.__P&&(t.__e=null,c=f),t.__u&=-161,g&&g.some(or),m.__h.length&&l.push(m),1&m.__g&&(m.__g&=-4)}catch(H){if(l.length=_,t.__v=null,u||
o)if(H&&H.then){if(t.__u|=128|u,o){for(~(U=o.indexOf(c||void 0))||(U=o.length);(W=o[U-1])&&W.nodeType==8;)U--;for(;U<o.length;U++)if(W=o[U])if(o[U]=null,R){if(W==z)break}else{if(W.nodeType!=8)break;W.data.startsWith("$s")&&(z=Zl(R=W))}}if(!R){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;R=c}(f=Zl(R=t.__c.__z||(t.__c.__z=R)))?(t.__e=R,c=f):t.__e=c,c=c&&c.nextSibling}else o&&o.some(or);else t.__e=e.__e;t.__k||(t.__k=e.__k||[]),t.__k.some(function(Y){Y&&(Y.__=t)}),H&&H.then||Om(t),(f=e.__c)&&
f.__v!=t&&((t.__c=f).__v=t),me.__e(H,t,e)}}else c=t.__e=xy(e.__e,t,e,n,r,o,l,u,d,i);return(f=me.diffed)&&f(t),c}function Zl(i,t){if(i&&i.nodeType==8&&i.data.startsWith("$s"))for(var e=1;i=i.nextSibling;){if(i.nodeType==8){if(i.data.startsWith("$s"))e++;else if(i.data.startsWith("/$s")&&!--e)return i}t&&t.push(i)}}function Om(i){i&&(i.__c&&(i.__c.__g|=4),i.__k&&i.__k.some(Om))}function Um(i,t,e){for(var n=0;n<e.length;)rd(e[n++],e[n++],e[n++]);me.__c&&me.__c(t,i),i.some(function(r){try{i=r.__h,r.
__h=[],i.some(function(o){o.call(r)})}catch(o){me.__e(o,r.__v)}})}function xy(i,t,e,n,r,o,l,c,u,d){var f,g,_,m,b,A,x,y,C=e.props||Yl,D=t.props,P=t.type;if(P=="svg"?r="http://www.w3.org/2000/svg":P=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),o){for(f=0;f<o.length;f++)if((b=o[f])&&(P?b.localName==P:b.nodeType==3)){i=b,o[f]=null;break}}if(!i){if(y=d.ownerDocument||document,!P)return y.createTextNode(D);i=y.createElementNS(r,P,D.is?D:d),c&&(me.__m&&me.__m(t,o),
c=!1),o=null}if(P){if(d=P=="template"&&i.content||i,o=P=="textarea"&&D.defaultValue!=null?null:o&&id.call(d.childNodes),!c&&o)for(C={},f=0;f<i.attributes.length;f++)C[(b=i.attributes[f]).name]=b.value;for(f in C)b=C[f],f=="dangerouslySetInnerHTML"?_=b:f=="children"||f in D||f=="value"&&"defaultValue"in D||f=="checked"&&"defaultChecked"in D||Wl(i,f,null,b,r);for(f in D)b=D[f],f=="children"?m=b:f=="dangerouslySetInnerHTML"?g=b:f=="value"?A=b:f=="checked"?x=b:c&&typeof b!="function"||C[f]===b||Wl(i,
f,b,C[f],r);g?(c||_&&(g.__html==_.__html||g.__html==i.innerHTML)||(i.innerHTML=g.__html),t.__k=[]):(_&&(i.textContent=""),(P=="foreignObject"||r=="http://www.w3.org/1998/Math/MathML"&&_y.test(P))&&(r="http://www.w3.org/1999/xhtml"),Nm(d,m,t,e,n,r,o,l,o?o[0]:e.__k&&lr(e,0),c,u),o&&o.some(or)),c&&P!="textarea"||(f="value",P=="progress"&&A==null?i.removeAttribute(f):A==null||A===i[f]&&(P!="progress"||A)||Wl(i,f,A,C[f],r),f="checked",x!=null&&x!=i[f]&&Wl(i,f,x,C[f],r))}else C===D||c&&i.data==D||(i.data=
D);return i}function rd(i,t,e,n){try{typeof i=="function"?t?t.__x=i(t)||1:n&&(n=n.__c||n.__e)&&(t=n.__x)&&(n.__x=null,typeof t=="function"?t():i(null)):i.current=t}catch(r){me.__e(r,e)}}function od(i,t,e){var n,r,o,l;if(me.unmount&&me.unmount(i),!(n=i.ref)||n.current&&n.current!=i.__e||rd(n,null,t,i),n=i.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(c){me.__e(c,t)}n.__P=n.__n=null}if(n=i.__k)for(l=0;l<n.length;l++)n[l]&&od(n[l],t,typeof i.type!="function"||e&&!i.props.__P);e||
((n=i.__c)&&(n=n.__z)&&(r=Zl(n,o=[]))&&(n==i.__e&&o.some(or),or(r),or(n)),or(i.__e)),i.__e=i.__c=i.__=null}function Sy(i,t,e){return this.constructor(i,e)}function Fm(i,t){var e,n,r,o;me.__&&me.__(i,t),t.nodeType==9&&(t=t.documentElement),n=(e=i&&32&i.__u)?null:t.__k,t.__k=ua(fe,{children:[i]}),r=[],o=[],sd(t,t.__k,n||Yl,Yl,t.namespaceURI,n?null:t.firstChild?id.call(t.childNodes):null,r,n?n.__e:t.firstChild,e,o),Um(r,t.__k,o),t.__k.props.children=null}me={__e:function(i,t,e,n){for(var r,o,l;t=t.__;)if((r=t.__c)&&(t=r.__v)&&!(1&r.__g)){r.__g|=4;try{if((l=(o=r.constructor)&&o.getDerivedStateFromError)&&r.setState(o.getDerivedStateFromError(i)),r.componentDidCatch&&(r.componentDidCatch(i,n||{}),l=1),l&&8&r.__g)return void(r.__g|=2)}catch(c){i=c}}throw ql=0,i}},Am=0,ed=function(i){return i!=null&&i.constructor===da},Zr.prototype.setState=function(i,t){var e=this.__s;e&&e!=this.state||(e=this.__s=ar({},this.state)),typeof i=="function"&&(i=i(ar({},
e),this.props)),i&&(ar(e,i),this.__v&&(t&&this.__k.push(t),Tm(this)))},Zr.prototype.forceUpdate=function(i){this.__v&&(this.__g|=4,i&&this.__h.push(i),Tm(this))},Zr.prototype.render=fe,As=[],ql=0,Cm=function(i,t){return i.__v.__b-t.__v.__b},Xl=Symbol(),Rm=/(PointerCapture)$|Capture$/i,nd=0,td={},my=0;var Xm,ni,Bm,ad=Object.is,$l=0,Zm=[],Jl=[],dn=me,km=dn.__r,zm=dn.diffed,Hm=dn.__c,Vm=dn.unmount;function cd(i){var t=Xm++;dn.__h&&dn.__h(ni,t,$l||i),$l=0;var e=ni.__H||(ni.__H={__:[],__h:[]});return e.__[t]||(e.__[t]={})}function cr(i){return $l=1,by(Km,i)}function by(i,t,e){var n,r=cd(2);return r.t=i,r.__c||(r.__=[e?e(t):Km(void 0,t),function(o){var l=(r.__N||r.__)[0],c=r.t(l,o);ad(l,c)||(r.__N=[c,r.__[1]],r.__c.setState({}))}],r.__c=ni,ni.__f||(ni.__f=!0,ni.shouldComponentUpdate=(n=ni.shouldComponentUpdate,
function(o,l,c){var u=this.__H;if(!u)return!0;var d=!1,f=this.props!=o;if(u.__.some(function(_){_.__N&&(d=!0,ad(_.__[0],_.__N[0])||(f=!0))}),n){var g=n.call(this,o,l,c);return d?g||f:g}return!d||f}))),r.__}function hr(i,t){var e=cd(4);!dn.__s&&Ym(e.__H,t)&&(e.__P=!1,e.__=i,e.u=t,ni.__h.push(e))}function ur(i){return $l=5,jl(function(){return{current:i}},[])}function jl(i,t){var e=cd(7);return Ym(e.__H,t)&&(e.__=i(),e.__H=t),e.__}function qm(i){for(var t,e=[],n=function(){try{fa(t)}catch(r){i?dn.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},e.push(t))}};t=Jl.shift();)n();Jl=e}function My(){var i;do for(qm(1);i=Zm.shift();){var t=i.__H;if(i.__P&&t)try{t.__h.some(fa),t.__h.some(ld),t.__h=[]}catch(e){t.__h=[],dn.__e(e,i.__v)}}while(Jl.length)}dn.__k=qm,dn.__r=function(i){km&&km(i);var t=i.__c,e=t.__H;e&&(ni==t?t.__h=[]:(e.__h.some(fa),e.__h.some(ld)),e.__h=[],e.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),
ni=t,Xm=0},dn.diffed=function(i){zm&&zm(i);var t=i.__c;t&&t.__H&&(t.__H.__h.length&&Wm(Zm.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),ni=null},dn.__c=function(i,t){t.some(function(e){try{e.__h.some(fa),e.__h=e.__h.filter(function(n){return!n.__||ld(n)})}catch(n){e.__h=[function(){throw n}]}}),Hm&&Hm(i,t)},dn.unmount=function(i){Vm&&Vm(i);var t,e,n=i.__c;n&&n.__H&&(n.__H.__.some(function(r){try{if(r.__P&&r.__c){if(e===void 0){for(e=i.__;e&&(!e.__c||!e.__c.__P);)e=e.__;e=e&&e.__c}r.__P=
e,Wm(Jl.push(r))}else fa(r)}catch(o){t=o}}),n.__H=void 0,t&&dn.__e(t,n.__v))};var Gm=typeof requestAnimationFrame=="function";function wy(i){var t=function(){clearTimeout(e),Gm&&cancelAnimationFrame(n),setTimeout(i)},e=setTimeout(t,35),n=Gm&&requestAnimationFrame(t)}function Wm(i){i!=1&&Bm==dn.requestAnimationFrame||((Bm=dn.requestAnimationFrame)||wy)(My)}function fa(i){var t=i.__c;typeof t=="function"&&(i.__c=void 0,t())}function ld(i){i.__c=i.__()}function Ym(i,t){return!i||i.length!=t.length||
t.some(function(e,n){return!ad(e,i[n])})}function Km(i,t){return typeof t=="function"?t(i):t}var Ty=Symbol.for("preact-signals");function nc(){if(es>1)es--;else{var i,t=!1;for((function(){var r=tc;for(tc=void 0;r!==void 0;){var o=r.S;if(o.v===r.v)for(var l=o.t;l!==void 0;l=l.x)l.i===r.i&&(l.i=o.i);r=r.o}})();ma!==void 0;){var e=ma;for(ma=void 0,Ql++;e!==void 0;){var n=e.u;if(e.u=void 0,e.f&=-3,!(8&e.f)&&Jm(e))try{e.c()}catch(r){t||(i=r,t=!0)}e=n}}if(Ql=0,es--,t)throw i}}function De(i){if(es>0)return i();hd=++Ey,es++;try{return i()}finally{nc()}}var pa,Be=void 0;function _i(i){var t=Be,e=pa;
Be=void 0,pa=void 0;try{return i()}finally{Be=t,pa=e}}var ma=void 0,es=0,Ql=0,Ey=0,hd=0,tc=void 0,ec=0;function $m(i){if(Be!==void 0){var t=i.n;if(t===void 0||t.t!==Be)return t={i:0,S:i,p:Be.s,n:void 0,t:Be,e:void 0,x:void 0,r:t},Be.s!==void 0&&(Be.s.n=t),Be.s=t,i.n=t,32&Be.f&&i.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=Be.s,t.n=void 0,Be.s.n=t,Be.s=t),t}}function Qe(i,t){this.v=i,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=
t?.unwatched,this.name=t?.name}Qe.prototype.brand=Ty;Qe.prototype.h=function(){return!0};Qe.prototype.S=function(i){var t=this,e=this.t;e!==i&&i.e===void 0&&(i.x=e,this.t=i,e!==void 0?e.e=i:_i(function(){var n;(n=t.W)==null||n.call(t)}))};Qe.prototype.U=function(i){var t=this;if(this.t!==void 0){var e=i.e,n=i.x;e!==void 0&&(e.x=n,i.e=void 0),n!==void 0&&(n.e=e,i.x=void 0),i===this.t&&(this.t=n,n===void 0&&_i(function(){var r;(r=t.Z)==null||r.call(t)}))}};Qe.prototype.subscribe=function(i){var t=this;
return we(function(){var e=t.value;_i(function(){return i(e)})},{name:"sub"})};Qe.prototype.valueOf=function(){return this.value};Qe.prototype.toString=function(){return this.value+""};Qe.prototype.toJSON=function(){return this.value};Qe.prototype.peek=function(){var i=this;return _i(function(){return i.value})};Object.defineProperty(Qe.prototype,"value",{get:function(){var i=$m(this);return i!==void 0&&(i.i=this.i),this.v},set:function(i){if(i!==this.v){if(Ql>100)throw new Error("Cycle detected");
(function(e){es!==0&&Ql===0&&e.l!==hd&&(e.l=hd,tc={S:e,v:e.v,i:e.i,o:tc})})(this),this.v=i,this.i++,ec++,es++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{nc()}}}});function ye(i,t){return new Qe(i,t)}function Jm(i){for(var t=i.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function jm(i){for(var t=i.s;t!==void 0;t=t.n){var e=t.S.n;if(e!==void 0&&(t.r=e),t.S.n=t,t.i=-1,t.n===void 0){i.s=t;break}}}function Qm(i){for(var t=i.s,e=void 0;t!==void 0;){var n=t.p;t.
i===-1?(t.S.U(t),n!==void 0&&(n.n=t.n),t.n!==void 0&&(t.n.p=n)):e=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=n}i.s=e}function dr(i,t){Qe.call(this,void 0,t),this.x=i,this.s=void 0,this.g=ec-1,this.f=4}dr.prototype=new Qe;dr.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===ec))return!0;if(this.g=ec,this.f|=1,this.i>0&&!Jm(this))return this.f&=-2,!0;var i=Be;try{jm(this),Be=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.
i++)}catch(e){this.v=e,this.f|=16,this.i++}return Be=i,Qm(this),this.f&=-2,!0};dr.prototype.S=function(i){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}Qe.prototype.S.call(this,i)};dr.prototype.U=function(i){if(this.t!==void 0&&(Qe.prototype.U.call(this,i),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};dr.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var i=this.t;i!==void 0;i=i.x)i.t.N()}};Object.defineProperty(dr.prototype,"value",{
get:function(){if(1&this.f)throw new Error("Cycle detected");var i=$m(this);if(this.h(),i!==void 0&&(i.i=this.i),16&this.f)throw this.v;return this.v}});function Mn(i,t){return new dr(i,t)}function t_(i){var t=i.j;if(i.j=void 0,typeof t=="function"){es++;var e=Be;Be=void 0;try{t()}catch(n){throw i.x=void 0,i.f&=-2,i.f|=8,ud(i),n}finally{Be=e,nc()}}}function ud(i){for(var t=i.s;t!==void 0;t=t.n)t.S.U(t);i.s=void 0,t_(i)}function Ay(i){if(Be!==this)throw new Error("Out-of-order effect");Qm(this),Be=
i,this.f&=-2;try{8&this.f&&ud(this)}finally{nc()}}function qr(i,t){this.x=i,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,pa&&pa.push(this)}qr.prototype.c=function(){var i=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{i()}};qr.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,t_(this),jm(this),es++;var i=Be;return Be=this,Ay.bind(this,i)};qr.prototype.N=function(){2&this.f||
(this.f|=2,this.u=ma,ma=this)};qr.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||ud(this)};qr.prototype.dispose=function(){this.d()};function we(i,t){var e=new qr(i,t);try{e.c()}catch(r){throw e.d(),r}var n=e.d.bind(e);return n[Symbol.dispose]=n,n}var e_,sc,ic,Ry=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var n_=[];we(function(){e_=this.N})();function fr(i,t){me[i]=t.bind(null,me[i]||function(){})}function _a(i){if(ic){var t=ic;ic=void 0,t()}ic=i&&i.S()}function i_(i){var t=this,e=i.data,n=Ly(e);n.name="ReactiveDom",n.value=e;var r=jl(function(){for(var c=t,u=t.__v;u=u.__;)if(u.__c){u.__c.__$f|=4;break}var d=Mn(function(){var m=n.value.value;return m===0?0:m===!0?"":m||""}),f=Mn(function(){return!Array.isArray(d.value)&&!ed(d.value)}),g=we(function(){if(this.N=s_,f.value){var m=d.value;c.__v&&c.__v.
__e&&c.__v.__e.nodeType===3&&(c.__v.__e.data=m)}}),_=t.__$u.d;return t.__$u.d=function(){g(),_.call(this)},[f,d]},[]),o=r[0],l=r[1];return o.value?l.peek():l.value}i_.displayName="ReactiveTextNode";Object.defineProperties(Qe.prototype,{constructor:{configurable:!0,value:Lm(fe,null).constructor},type:{configurable:!0,value:i_},props:{configurable:!0,get:function(){var i=this;return{data:{get value(){return i.value}}}}},__b:{configurable:!0,value:1}});fr("__b",function(i,t){if(_a(),sc=void 0,typeof t.
type=="string"){var e,n=t.props;for(var r in n)if(r!=="children"){var o=n[r];o instanceof Qe&&(e||(t.__np=e={}),e[r]=o,n[r]=o.peek())}}i(t)});fr("__r",function(i,t){if(i(t),t.type!==fe){_a();var e,n=t.__c;n&&(n.__$f&=-2,(e=n.__$u)===void 0&&(n.__$u=e=(function(r,o){var l;return we(function(){l=this},{name:o}),l.c=r,l})((function(r){return function(){var o;Ry&&((o=this.y)==null||o.call(this)),r.__$f|=1,r.setState({})}})(n),typeof t.type=="function"?t.type.displayName||t.type.name:""))),sc=n,_a(e)}});
fr("__e",function(i,t,e,n){_a(),sc=void 0,i(t,e,n)});fr("diffed",function(i,t){_a(),sc=void 0;var e;if(typeof t.type=="string"&&(e=t.__e)){var n=t.__np,r=t.props,o=e.U;if(o)for(var l in o){var c=o[l];c===void 0||n&&l in n||(c.d(),o[l]=void 0)}if(n){o||(o={},e.U=o);for(var u in n){var d=o[u],f=n[u];d===void 0?(d=Py(e,u,f,r),o[u]=d):d.o(f,r)}}}i(t)});function Py(i,t,e,n){var r=t in i&&i.ownerSVGElement===void 0,o=ye(e);return{o:function(l,c){o.value=l,n=c},d:we(function(){this.N=s_;var l=o.value.value;
n[t]!==l&&(n[t]=l,r?i[t]=l:l!=null&&(l!==!1||t[4]==="-")?i.setAttribute(t,l):i.removeAttribute(t))})}}fr("unmount",function(i,t){if(typeof t.type=="string"){var e=t.__e;if(e){var n=e.U;if(n){e.U=void 0;for(var r in n){var o=n[r];o&&o.d()}}}var l=t.__np;if(l){var c=t.props;for(var u in l)c[u]=l[u]}t.__np=void 0}else{var d=t.__c;if(d){d.__$f|=8;var f=d.__$u;f&&(d.__$u=void 0,f.d());var g=d.__$m;if(g){d.__$m=void 0;for(var _;_=g.pop();)_[Symbol.dispose]&&_[Symbol.dispose]()}}}i(t)});fr("__k",function(i){
return _i(i)});fr("__h",function(i,t,e,n){n<3&&(t.__$f|=2),i(t,e,n)});Zr.prototype.shouldComponentUpdate=function(i,t){if(this.__R)return!0;var e=this.__$u,n=e&&e.s!==void 0;for(var r in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var o=2&this.__$f;if(!(n||o||4&this.__$f)||1&this.__$f)return!0}else if(!(n||4&this.__$f)||3&this.__$f)return!0;for(var l in i)if(l!=="__source"&&i[l]!==this.props[l])return!0;for(var c in this.props)if(!(c in i))return!0;return!1};function Ly(i,t){return jl(
function(){return ye(i,t)},[])}var Iy=function(i){queueMicrotask(function(){queueMicrotask(i)})};function Ny(){De(function(){for(var i;i=n_.shift();)e_.call(i)})}function s_(){n_.push(this)===1&&(me.requestAnimationFrame||Iy)(Ny)}var Ai=class extends Error{constructor(e,n){super(n);this.status=e}status;get isStale(){return this.status===410}};function ga(i){let t=Object.entries(i).filter(([,e])=>e!==void 0&&e!=="");return new URLSearchParams(t.map(([e,n])=>[e,String(n)])).toString()}function Cs(i,t,e={}){return`api/${i.id}/${t}?${ga(e)}`}async function dd(i,t){let e=await fetch(i,{signal:t});if(!e.ok)throw new Ai(e.status,await e.text());return e}async function rc(i,t){return(await dd(i,t)).json()}function oc(i,t){let e=ye(i);return Object.assign(e,{initial:i,read:r=>{e.value=(r===null?void 0:t(r))??i}})}var Yr=()=>oc("",i=>i),Kr=(i,...t)=>oc(i,e=>t.find(n=>String(n)===e)),va=(i,t,e)=>oc(i,n=>/^-?\d+$/.test(n)?Math.min(Math.max(Number(n),t),e):void 0),pr={min:-6,max:5},ns=21e8,_t={world:Yr(),seed:Yr(),release:Yr(),view:Kr("map","3d","section"),x:va(0,-ns,ns),z:va(0,-ns,ns),zoom:va(1,pr.min,pr.max),layer:Kr("blocks","biomes","heights","density"),node:Yr(),y:va(100,0,319),props:Yr(),graph:Yr(),
along:Kr("x","z"),cut:va(319,0,319),width:Kr(192,64,320),panel:Kr("explain","stats","findings","none"),count:Kr(256,128,512),at:oc("",i=>/^(-?\d{1,10},){1,2}-?\d{1,10}$/.test(i)?i:void 0)},ac=[["map","Map"],["3d","3D"],["section","Section"]],ii=Mn(()=>{let[i,t,e]=_t.at.value.split(",").map(Number);if(!(i===void 0||t===void 0))return e===void 0?{x:i,z:t}:{x:i,y:t,z:e}});function Rs(i){De(()=>{_t.at.value=i.join(),_t.panel.value="explain"})}function mr(i,t){De(()=>{_t.x.value=Math.round(i),_t.z.value=
Math.round(t)})}function Ps(i){De(()=>{mr(i[0],i[2]??i[1]),Rs(i)})}var r_=_t.panel.initial;function lc(){let i=_t.panel.value;_t.panel.value=i==="none"?r_:"none",i!=="none"&&(r_=i)}function o_(){let i=()=>{let t=new URLSearchParams(location.hash.slice(1));De(()=>{for(let[e,n]of Object.entries(_t))n.read(t.get(e))})};i(),addEventListener("hashchange",i),we(()=>{let t=Object.entries(_t).filter(([,r])=>r.value!==r.initial),e=ga(Object.fromEntries(t.map(([r,o])=>[r,o.value]))),n=setTimeout(()=>history.
replaceState(null,"",`#${e.replaceAll("%2C",",")}`),150);return()=>clearTimeout(n)})}var Zn=ye(),$r=ye(),ya=ye(!0),Ls=ye(!1),ke=Mn(()=>(Ls.value?Zn.value?.before:void 0)??Zn.value?.latest??void 0),Is=i=>ke.value?.biomes.find(t=>t.id===i)?.colour;function cc(){Ls.value=!Ls.value&&!!Zn.value?.before}var l_=ye(0),a_=ye(!document.hidden);function hc(i){i===ke.peek()&&!ya.peek()&&l_.value++}function c_(){document.addEventListener("visibilitychange",()=>{a_.value=!document.hidden}),we(()=>{let i={world:_t.world.value,seed:_t.seed.value,release:_t.release.value},t=new AbortController;return l_.
value,a_.value&&Dy(i,t.signal),()=>t.abort()})}async function Dy(i,t){let e;for(ya.value=!0;!t.aborted;)try{let n=await rc(`api/state?${ga({...i,known:e})}`,t);e=n.revision,Oy(n)}catch(n){if(t.aborted)return;e=void 0,$r.value=n instanceof Ai?n.message:"The command has stopped. Run it again to go on.",await new Promise(r=>setTimeout(r,1e3))}}function Oy(i){let t=[Zn.peek()?.latest,Zn.peek()?.before],e=n=>t.find(r=>r&&r.id===n?.id)??n;De(()=>{i.latest?.id!==t[0]?.id&&(Ls.value=!1),Zn.value={...i,latest:e(
i.latest),before:e(i.before)},$r.value=void 0,ya.value=!1})}var fn=i=>i.toLocaleString("en"),is=(i,t)=>`${fn(i)} ${t}${i===1?"":"s"}`,_r=i=>i>0&&i<.001?"<0.1%":`${(100*i).toFixed(i<.0995?1:0)}%`;function qn(i){if(i===null)return"not finite";if(Math.abs(i)===Number.MAX_VALUE)return i>0?"endless":"-endless";let t=Math.abs(i);return t>0&&(t<.001||t>=1e7)?i.toExponential(2):String(Number(i.toFixed(3)))}var uc=i=>i.map(Math.floor).join(", "),xa=i=>i.slice(i.lastIndexOf("/")+1),Ns=i=>xa(i).replace(/\.prefab\.json$/i,""),gi=i=>i?`rgb(${i.join(" ")})`:"transpare\
nt",Ci=i=>i.charAt(0).toUpperCase()+i.slice(1)+(/[.?]$/.test(i)?"":".");function dc({block:i,fluid:t}){return t===null?i:i==="Empty"?t:`${i} in ${t}`}var Uy=4,pd=ye(0),Sa=ye(),Jr=new Map,fc=0;function jr(i){let t=new AbortController;return Jr.set(i,t.signal),queueMicrotask(fd),()=>{Jr.delete(i),t.abort(),Sa.peek()?.job===i&&(Sa.value=void 0),queueMicrotask(fd)}}function fd(){for(;fc<Uy&&Jr.size>0;){let[i,t]=[...Jr].reduce((e,n)=>n[0].distance()<e[0].distance()?n:e);Jr.delete(i),fc++,Fy(i,t)}pd.value=Jr.size+fc}async function Fy(i,t){try{await i.take(await dd(i.url,t),t)}catch(e){e instanceof Ai&&e.isStale?hc(i.scene):t.aborted||(Sa.value={job:i,
message:e instanceof Error?e.message:""})}fc--,fd()}var By=Symbol.for("pv"),ky=0;function w(i,t,e,n,r,o){t||(t={});var l,c,u=t;if("ref"in u&&typeof i!="function")for(c in u={},t)c=="ref"?l=t[c]:u[c]=t[c];var d={type:i,props:u,key:e,ref:l,__k:null,__:null,__b:0,__e:null,__c:null,constructor:By,__v:--ky,__i:-1,__u:0};return(r||o)&&(d.__source=r,d.__self=o),me.vnode&&me.vnode(d),d}function Ri({label:i,setting:t,options:e}){return w("div",{class:"switch",role:"radiogroup","aria-label":i,children:e.map(([n,r])=>w("label",{children:[w("input",{type:"radio",name:i,checked:t.value===n,onChange:()=>t.value=n}),r]},r))})}function gr({label:i,value:t,title:e,onPick:n,children:r}){return w("label",{class:"field",title:e,children:[w("span",{children:i}),w("select",{"aria-label":i,value:t,onChange:({currentTarget:o})=>n(o.value),children:r})]})}function vr({label:i,value:t,min:e,max:n,
onEnter:r}){let o=ur(null);return hr(()=>{o.current&&(o.current.value=String(t))},[t]),w("input",{...typeof t=="number"?{type:"number",required:!0,min:e,max:n}:{},ref:o,"aria-label":i,spellcheck:!1,onChange:({currentTarget:c})=>c.reportValidity()&&r(c.value.trim())})}function md({label:i,setting:t,max:e}){let n=r=>{t.value=Number(r)};return w("div",{class:"field",children:[w("span",{children:i}),w("input",{type:"range","aria-label":i,max:e,value:t.value,onInput:({currentTarget:r})=>n(r.value)}),
w(vr,{label:`${i}, as a number`,value:t.value,min:0,max:e,onEnter:n})]})}var zy={search:"M7 12A5 5 0 1 0 7 2a5 5 0 0 0 0 10zM11 11l3.5 3.5",dice:"M4 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM5.3 5.3h.1M8 8h.1M10.6 10.6h.1",close:"M4 4l8 8M12 4l-8 8",panel:"M3 2.5h10a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1zM10 2.5v11",help:"M5.5 5.5a2.5 2.5 0 1 1 3.6 2.2C8.4 8.1 8 8.6 8 9.5M8 12.6v.1",map:"M2 4l4-1.5 4 1.5 4-1.5V12l-4 1.5L6 12l-4 1.5zM6 2.5V12M10 4v\
9.5"};function _d({name:i}){return w("svg",{class:"icon",viewBox:"0 0 16 16","aria-hidden":"true",children:w("path",{d:zy[i]})})}function Ds(i){return w("button",{type:"button",class:"plain","aria-label":i.label,title:i.label,onClick:i.onClick,children:w(_d,{name:i.icon})})}function Fn({colour:i}){return w("i",{class:"swatch",style:{background:i}})}function Pi({text:i}){return w(fe,{children:i.split(/`([^`]*)`/).map((t,e)=>e%2?w("code",{children:t},e):t)})}var Os=ye(!1),ss=(i,t)=>()=>{i.value=t},pc=i=>()=>De(()=>{_t.layer.value=i,(_t.view.value==="3d"||i==="biomes"||i==="heights")&&(_t.view.value="map")}),Hy={m:ss(_t.view,"map"),v:ss(_t.view,"3d"),c:ss(_t.view,"section"),1:pc("blocks"),2:pc("biomes"),3:pc("heights"),4:pc("density"),e:ss(_t.panel,"explain"),s:ss(_t.panel,"stats"),f:ss(_t.panel,"findings"),p:lc,b:cc,"/":()=>document.querySelector(".search input")?.select(),"?":ss(Os,!0)},Vy=[["\u2190 \u2191 \u2192 \u2193","Move. In 3D, with Shift, t\
urn"],["+ -","Zoom"],["Enter","Explain the block in the middle"],["M V C","Map, 3D view, section"],["1 2 3 4","Blocks, biomes, heights, density"],["E S F","Explain, stats, findings"],["P","Show or hide the panel"],["B","Before and after the last edit"],["/","Find"]];function h_(){addEventListener("keydown",i=>{let{target:t,key:e,ctrlKey:n,metaKey:r,altKey:o}=i,l=t instanceof Element&&t.matches("select, input:not([type=radio], [type=range])"),c=Hy[e.toLowerCase()];!c||l||n||r||o||Os.value||(i.preventDefault(),
c())})}function u_(){let i=ur(null);return hr(()=>Os.value?i.current?.showModal():i.current?.close(),[Os.value]),w("dialog",{ref:i,class:"card","aria-label":"Keys",onClose:ss(Os,!1),children:[w("h2",{children:["Keys",w(Ds,{icon:"close",label:"Close",onClick:ss(Os,!1)})]}),w("dl",{children:Vy.map(([t,e])=>w("div",{children:[w("dt",{children:t.split(" ").map(n=>w("kbd",{children:n},n))}),w("dd",{children:e})]},t))}),w("p",{children:["worldloom is unofficial."," ",w("a",{href:"licences.txt",target:"\
_blank",rel:"noopener",children:"Licences of this page's libraries"})]})]})}function ba(i,t){let[e,n,r]=[ye(),ye(),ye()],o=Mn(()=>{let l=t();return l&&ke.value&&Cs(ke.value,i,l)});return we(()=>{let[l,c,u]=[o.value,ke.peek(),new AbortController];if(!l||!c||l===r.peek())return;let d=(f,g)=>De(()=>{[e.value,n.value,r.value]=[f,g,l]});return rc(l,u.signal).then(d,f=>{f instanceof Ai&&f.isStale?hc(c):f instanceof Ai&&d(void 0,f.message)}),()=>u.abort()}),{answer:e,refusal:n,isOpen:Mn(()=>o.value!==void 0&&o.value!==r.value)}}var Qr=ba("catalogue",()=>({})),gd=24,d_=ba("expl\
ain",()=>_t.panel.value==="explain"&&ii.value?{...ii.value,near:gd}:void 0),mc=Mn(()=>{if(_t.panel.value!=="stats")return;let i=t=>Math.round(t/64)*64;return{x:i(_t.x.value),z:i(_t.z.value),radius:_t.count.value/2}}),f_=ba("stats",()=>mc.value),p_=ba("findings",()=>_t.panel.value==="findings"?{}:void 0),Us=ye(),to=ba("find",()=>Us.value&&{...Us.value}),rs=(i,t)=>i+t.pointer;function m_(i,t){return Qr.answer.value?.entries.find(({key:e})=>e===rs(i,t))?.title??t.pointer}var Gy=10,gc=ye(""),_c=ye(!1),Fs=ye(0),vd=!1,yd=Mn(()=>Us.value&&!to.isOpen.value?to.answer.value?.places??[]:[]);we(()=>{let[i]=yd.value;!i||!vd||(vd=!1,_i(()=>Ps([i.x,i.y,i.z])))});var Ma=Mn(()=>{if(Us.value)return yd.value.map(Xy);let i=gc.value.trim().toLowerCase(),t=i.split(/[\s,]+/).map(l=>/^-?\d+(\.\d+)?$/.test(l)?Math.floor(Number(l)):NaN),[e,n,r]=t;if(e!==void 0&&n!==void 0&&t.length<=3&&t.every(l=>Math.abs(l)<=ns)){let l=()=>r===void 0?mr(e,n):Ps([e,n,r]);return[{title:`Go to ${t.join(
", ")}`,note:r===void 0?"x, z":"x, y, z",take:l}]}return(Qr.answer.value?.quarries??[]).filter(({name:l})=>l.toLowerCase().includes(i)).slice(0,Gy).map(Wy)});function Wy(i){let t=i.kind==="prefab"?Ns(i.name):i.name,e=()=>De(()=>{vd=!0,[gc.value,Fs.value]=[t,0],Us.value={...i,x:_t.x.value,z:_t.z.value}});return{title:t,note:i.kind,take:e}}function Xy({x:i,y:t,z:e,distance:n},r){let o=()=>{Fs.value=r,Ps([i,t,e])};return{title:`${i}, ${t}, ${e}`,note:`${fn(Math.round(n))} blocks away`,take:o}}function __(){
if(!Us.value)return Ma.value.length===0?"This world has nothing of that name.":void 0;if(to.isOpen.value)return"Searching\u2026";let i=`within ${fn(to.answer.value?.radius??0)} blocks`;return to.refusal.value??(yd.value.length>0?`The nearest ${i}`:`None ${i}.`)}function Zy(i){let t={ArrowDown:1,ArrowUp:-1}[i.key];if(t)Fs.value=(Fs.value+t+Ma.value.length)%Ma.value.length||0;else if(i.key==="Enter")Ma.value[Fs.value]?.take();else if(i.key==="Escape")document.querySelector(".view")?.focus();else return;
i.preventDefault()}function g_(){let i=t=>De(()=>{[gc.value,Us.value,Fs.value]=[t,void 0,0]});return w("div",{class:"search",children:[w(_d,{name:"search"}),w("input",{role:"combobox","aria-label":"Find","aria-expanded":_c.value,"aria-controls":"offers","aria-activedescendant":`offer-${Fs.value}`,placeholder:"Find a biome, prefab, block or x, z",spellcheck:!1,autocomplete:"off",value:gc.value,onInput:({currentTarget:t})=>i(t.value),onKeyDown:Zy,onFocus:()=>_c.value=!0,onBlur:()=>_c.value=!1}),w(
"div",{class:"offers card",hidden:!_c.value,children:[__()&&w("p",{role:"status",children:__()}),w("div",{id:"offers",role:"listbox","aria-label":"Matches",children:Ma.value.map(({title:t,note:e,take:n},r)=>w("div",{id:`offer-${r}`,role:"option",tabIndex:-1,"aria-selected":r===Fs.value,onMouseDown:o=>{o.preventDefault(),n()},children:[w("span",{children:t}),w("small",{children:e})]},r))})]})]})}function v_(){return w("header",{children:[w("h1",{children:[w("img",{src:"icon.svg",alt:""}),w("span",{children:"worldloom"})]}),w(qy,{}),w(g_,{}),w($y,{}),w("button",{type:"button","aria-pressed":Ls.value,disabled:!Zn.value?.before,title:"Show the world as it was before the last edit (B)",onClick:cc,children:"Before"}),w(Ds,{icon:"help",label:"Keys (?)",onClick:()=>Os.value=!0}),w(Ds,{icon:"panel",label:"Show or hide the panel (P)",onClick:lc})]})}function qy(){let{world:i,seed:t,release:e}=_t,
[n,r]=[ke.value,i.value||ke.value?.world||""];return w(fe,{children:[w(gr,{label:"World",value:r,onPick:l=>De(()=>{for(let c of[_t.props,_t.node,_t.graph])c.value="";i.value=l}),children:[...new Set([...Zn.value?.worlds??[],r])].map(l=>w("option",{value:l,children:l},l))}),w("div",{class:"field seed",children:[w("span",{children:"Seed"}),w(vr,{label:"Seed",value:t.value||n?.seed||"",onEnter:l=>t.value=l}),w(Ds,{icon:"dice",label:"Try a random seed",onClick:()=>t.value=Ky()})]}),w(gr,{label:"Rele\
ase",value:e.value,title:n?.releaseReason??void 0,onPick:l=>e.value=l,children:[w("option",{value:"",children:n&&!e.value?`Update ${n.release} (auto)`:"Auto"}),Zn.value?.releases.map(l=>w("option",{value:l,children:["Update ",l]},l))]}),n&&w(Yy,{...n.grade})]})}function Yy({level:i,text:t}){return w(fe,{children:[w("button",{type:"button",class:`grade ${i}`,popovertarget:"grade",children:i}),w("p",{id:"grade",class:"card",popover:"auto",children:w(Pi,{text:Ci(t)})})]})}var Ky=()=>String(Math.floor(
Math.random()*1e6));function $y(){let[i,t]=Jy();return w("output",{class:`status ${i}`,"aria-label":"Status","aria-live":"off",children:t})}function Jy(){return $r.value?["bad","Not connected"]:ya.value?["busy","Reading"]:Zn.value?.errors.length?["bad","Broken"]:pd.value>0?["busy","Drawing"]:["good","Up to date"]}var y_={height:{title:"Outside the world",colour:"#c9b79c"},biome:{title:"In another biome",colour:"#7d8794"},assignments:{title:"Given no prop",colour:"#56b4e9"},gate:{title:"No room in the world",colour:"#b08968"},choice:{title:"Chose no prop",colour:"#9d8cff"},scan:{title:"Found no place",colour:"#ff6b4a"},mask:{title:"Masked",colour:"#f5d547"},writing:{title:"Wrote nothing",colour:"#f08bd0"},placed:{title:"Placed",colour:"#5df2a0"}},eo=i=>y_[i]??{title:i,colour:"#ffffff"},xd=i=>Object.keys(y_).
indexOf(i);var bd=-2,S_="#10141a",x_=["#ffffff","#ffd23f","#ff6bcb","#4fe3f5","#ff8c42","#b69cff","#b8f55f","#ff5d5d"],b_={route:"candidates",side:i=>i>=0?128:void 0,draw(i,t){let e=[...w_(i,t)].sort(([n],[r])=>xd(r)-xd(n));return T_(i,e.map(([n,r])=>({...eo(n),...r})))}},M_={route:"graph",side:i=>i>=bd?256*2**Math.max(-i,0):void 0,draw(i,t){let{context:e,pixel:n}=i;e.beginPath();for(let[o,l,c,u]of t.flatMap(({edges:d})=>d))e.moveTo(...n(o,l)),e.lineTo(...n(c,u));Object.assign(e,{strokeStyle:S_,lineWidth:3}).
stroke(),Object.assign(e,{strokeStyle:"#ffffff",lineWidth:1.25}).stroke();let r=[...w_(i,t)].sort(([o],[l])=>o.localeCompare(l));return T_(i,r.map(([o,l])=>({title:o||"No tag",colour:jy(o),...l})))}},Sd=[""];function jy(i){return Sd.includes(i)||Sd.push(i),x_[Sd.indexOf(i)%x_.length]??""}function w_({pixel:i,size:t},e){let n=new Map;for(let{every:r,dots:o}of e)for(let[l,c,u]of o){let[d,f]=i(l,c);if(d<0||f<0||d>t.x||f>t.y)continue;let g=n.get(u)??{count:0,pixels:[]};n.set(u,g),g.count+=r,g.pixels.
push([d,f])}return n}function T_({context:i,size:t,zoom:e},n){let r=Math.sqrt(t.x*t.y/n.reduce((l,{pixels:c})=>l+c.length,1)),o=Math.min(Math.max(r/4,.75),3.5+e/2);for(let{colour:l,pixels:c}of n.toReversed()){Object.assign(i,{fillStyle:l,strokeStyle:S_,lineWidth:1});for(let[u,d]of c)i.beginPath(),i.arc(u,d,o,0,2*Math.PI),i.fill(),o>=2&&i.stroke()}return n}var os=ha(no(),1);var tn=64,Li=16,A_=(i,t)=>Object.assign(Object.create(os.default.CRS.Simple),{transformation:new os.default.Transformation(1,-Li,i,t)}),C_=i=>({options:{...i,minZoom:0,minNativeZoom:0,maxNativeZoom:0},step:()=>1}),R_={name:"Map",options:{crs:A_(1,-Li),minZoom:pr.min,maxZoom:pr.max},grids:[C_({tileSize:tn}),{options:{tileSize:2*tn,minZoom:pr.min,maxZoom:-1},step:i=>2**(1-i)}],isVertical:!1,window:({x:i,y:t})=>({x:i,z:t}),camera:()=>({centre:os.default.latLng(_t.z.value,_t.x.value),zoom:_t.zoom.value}),
remember(i,t){_t.zoom.value=t,mr(i.lng,i.lat)},block:({lng:i,lat:t})=>[Math.floor(i),Math.floor(t)],selected:()=>ii.value&&os.default.latLng(ii.value.z,ii.value.x)},yc=()=>_t.along.value==="x"?["x","z"]:["z","x"],P_={name:"Section",options:{crs:A_(-1,320),minZoom:0,maxZoom:pr.max},grids:[C_({tileSize:os.default.point(tn,320),bounds:os.default.latLngBounds([.5,-(2**31)],[320-.5,2**31])})],isVertical:!0,window(i){let[t,e]=yc();return{[t]:i.x,[e]:_t[e].value,along:t}},camera:i=>({centre:os.default.
latLng(i?.centre.lat??320/2,_t[yc()[0]].value),zoom:i?.zoom??1}),remember(i){_t[yc()[0]].value=Math.round(i.lng)},block({lng:i,lat:t}){let[e,n]=[Math.floor(i),Math.min(Math.max(Math.floor(t),0),319)];return _t.along.value==="x"?[e,n,_t.z.value]:[_t.x.value,n,e]},selected(){let[[i,t],e]=[yc(),ii.value];return e?.y!==void 0&&e[t]===_t[t].value?os.default.latLng(e.y,e[i]):void 0}};var yr=ye(),io=ye(""),xc=ye(),Sc=ye();var Ii=ha(no(),1);var xr=class i{constructor(t){this.values=t;this.rows=t.length/i.WIDTH-2}values;static WIDTH=tn+2;rows;at(t,e){return this.values[(e+1)*i.WIDTH+t+1]??Number.NaN}within({min:t,max:e}={}){let n=[];for(let r=Math.max(t?.y??0,0);r<Math.min(e?.y??1/0,this.rows);r++)for(let o=Math.max(t?.x??0,0);o<Math.min(e?.x??1/0,tn);o++)n.push(this.at(o,r));return n.filter(Number.isFinite)}smooth(t,e){let n=Math.floor(t-.5),r=Math.floor(e-.5),o=t-.5-n,l=bc(this.at(n,r),this.at(n+1,r),o);return bc(l,bc(this.at(n,r+
1),this.at(n+1,r+1),o),e-.5-r)}image(t,e){let n=new ImageData(tn*t,this.rows*t),{data:r,width:o,height:l}=n;for(let c=0;c<o*l;c++){let u=e((c%o+.5)/t,(Math.floor(c/o)+.5)/t);if(u){for(let d=0;d<3;d++)r[4*c+d]=(u[0][d]??0)*u[1];r[4*c+3]=255}}return n}},wa=class{low;high;interval;colours;constructor([t,e],n,r,o){this.interval=Math.max(wd((e-t)/14||1),n),this.low=Math.floor(t/this.interval)*this.interval,this.high=Math.max(Math.ceil(e/this.interval)*this.interval,this.low+this.interval),this.colours=
Array.from({length:256},(l,c)=>{let u=this.low+(this.high-this.low)*c/255;return!o||this.low>=0||this.high<=0?Md(r,c/255):u>0?Md(r,u/this.high):Md(o,u/this.low)})}colour(t){return this.colours[Math.round(255*Math.min(Math.max((t-this.low)/(this.high-this.low),0),1))]}equals(t){return this.low===t?.low&&this.high===t.high&&this.interval===t.interval}};function wd(i){let t=10**Math.floor(Math.log10(i));return t*([1,2,5].find(e=>e*t>=i)??10)}function Md(i,t){let e=t*(i.length-1),[n=0,r=n]=i.slice(Math.
floor(e)),o=l=>bc(n>>l&255,r>>l&255,e%1);return[o(16),o(8),o(0)]}var bc=(i,t,e)=>i+(t-i)*e,Mc=i=>[i.reduce((t,e)=>Math.min(t,e),1/0),i.reduce((t,e)=>Math.max(t,e),-1/0)];var Qy=[2043740,2318208,3115648,6728556,12371058,15522208,16775920],tx=[16248016,15775834,14250542,10235684,5182496],ex=[14478580,9421280,4885700,2774425,1516884];function L_(i,t,e,n,r){let o=r(i.smooth(t,e)),l=r(i.smooth(t+n,e)),c=r(i.smooth(t,e+n));return Math.abs(l-o)>0||Math.abs(c-o)>0?Math.max(o,l,c)%5===0?.35:.62:1}var nx={scale:i=>new wa(i,1,Qy),paint(i,{pixels:t,step:e,scale:n}){let r=o=>Math.floor((o+.5)/(n?.interval??1));return i.image(t,(o,l)=>{let c=n?.colour(i.at(Math.floor(o),Math.
floor(l))),u=(i.smooth(o+.49,l+.49)-i.smooth(o-.49,l-.49))/e**.75||0;return c&&[c,(1+.12*u/Math.sqrt(1+u*u))*L_(i,o,l,.99/t,r)]})},describe:i=>Number.isNaN(i)?"no ground":`ground at y ${i}`},ix={scale:i=>new wa(i,0,tx,ex),paint(i,{pixels:t,scale:e}){let n=r=>Math.ceil(r/(e?.interval??1))-1;return i.image(t,(r,o)=>{let l=e?.colour(i.at(Math.floor(r),Math.floor(o)));return l&&[l,L_(i,r,o,.99/t,n)]})},describe:i=>`value ${qn(i)}`},sx=i=>({paint:(t,{pixels:e})=>t.image(e,(n,r)=>{let o=(u,d)=>t.at(Math.
floor(n+u),Math.floor(r+d)),[l,c]=[o(0,0),i.biomes[o(0,0)]?.colour];return c&&[c,l===o(1/e,0)&&l===o(0,1/e)?1:.7]}),describe:t=>i.biomes[t]?.id??""});function I_(i,t){let e=_t.layer.value;if(e==="density"){let n={node:_t.node.value,y:t.isVertical?void 0:_t.y.value};return{scene:i,route:"density",query:n,numbers:ix}}return t.isVertical?{scene:i,route:"section"}:e==="blocks"?{scene:i,route:"top"}:{scene:i,route:e,numbers:e==="heights"?nx:sx(i)}}var wc=ha(no(),1);var Ta=class{constructor(t,e,n){this.map=t;this.marks=e;this.keys=n;this.canvas=wc.default.DomUtil.create("canvas",`marks ${e.route} leaflet-zoom-hide`,t.getPane("overlayPane")),t.on("moveend resize",()=>this.update()),t.on("unload",()=>{n.value=void 0,cancelAnimationFrame(this.frame??0);for(let r of this.squares.values())r.cancel()})}map;marks;keys;canvas;squares=new Map;subject;frame;show(t,e){this.subject=t&&e&&{scene:t,query:e},this.update()}update(){let[t,e,n]=[this.marks.side(this.map.getZoom()),
this.map.getBounds(),new Set(this.squares.keys())];if(t&&this.subject)for(let r=Math.floor(e.getSouth()/t)*t;r<e.getNorth();r+=t)for(let o=Math.floor(e.getWest()/t)*t;o<e.getEast();o+=t)n.delete(this.load(this.subject.scene,{...this.subject.query,x:o,z:r,side:t}));for(let r of n)this.squares.get(r)?.cancel(),this.squares.delete(r);this.drawSoon()}load(t,e){let[n,r]=[JSON.stringify(e),Cs(t,this.marks.route,e)],o=this.squares.get(n);if(o?.url===r)return n;o?.cancel();let l=()=>{let{lng:d,lat:f}=this.
map.getCenter();return Math.hypot(e.x+e.side/2-d,e.z+e.side/2-f)},c=async d=>{u.content=await d.json(),this.drawSoon()},u={url:r,content:o?.content,cancel:jr({scene:t,url:r,distance:l,take:c})};return this.squares.set(n,u),n}drawSoon(){this.frame??=requestAnimationFrame(()=>{this.frame=void 0,this.draw()})}draw(){let{canvas:t,map:e}=this,n=[...this.squares.values()].flatMap(({content:d})=>d?[d]:[]),r=n.length>0?e.getSize():wc.default.point(0,0);wc.default.DomUtil.setPosition(t,e.containerPointToLayerPoint(
[0,0])),[t.width,t.height]=[r.x*devicePixelRatio,r.y*devicePixelRatio],t.style.width=`${r.x}px`;let[o,l,c]=[t.getContext("2d"),e.containerPointToLatLng([0,0]),e.getZoom()];if(!o)return;o.scale(devicePixelRatio,devicePixelRatio);let u=(d,f)=>[(d-l.lng)*2**c,(f-l.lat)*2**c];this.keys.value=n.length>0?this.marks.draw({context:o,size:r,zoom:c,pixel:u},n):void 0}};var Td=ha(no(),1);var rx=90,ox=112;function N_(i,t){let e=Td.default.DomUtil.create("div","rulers",i.getContainer());e.ariaHidden="true";let n=(l,c,u)=>{let d=Td.default.DomUtil.create("span",c==="left"?"across":"down");return d.textContent=String(l),d.style[c]=`${u}px`,d},r=l=>i.latLngToContainerPoint([l,0]).y,o=()=>{let[l,c]=[i.getBounds(),wd(rx/2**i.getZoom())],u=(f,g)=>Array.from({length:Math.floor(g/c)-Math.floor(f/c)},(_,m)=>(Math.floor(g/c)-m)*c),d=u(l.getSouth(),l.getNorth()).filter(f=>!t.isVertical||f>=0&&
f<=320);e.replaceChildren(...u(l.getWest(),l.getEast()).map(f=>n(f,"left",i.latLngToContainerPoint([0,f]).x)),...d.filter(f=>r(f)<i.getSize().y-ox).map(f=>n(f,"top",r(f))))};return o(),i.on("move zoomend resize",o),()=>i.off("move zoomend resize",o)}var Ed=ha(no(),1);var Tc=class extends Ed.default.GridLayer{constructor(e,n){super({...n.options,keepBuffer:1,updateWhenZooming:!1});this.plane=e;this.grid=n;this.on("tileunload",({tile:r})=>{this.tiles.get(r)?.cancel?.(),this.tiles.delete(r)})}plane;grid;tiles=new Map;layer;scale;show(e,n){this.scale=n,this.layer=e;for(let r of this.tiles.values())this.load(r)}repaint(e){this.scale=e;for(let n of this.tiles.values())n.contents[0]?.layer===this.layer&&this.paint(n)}*fields(){for(let e of this.tiles.values()){let n=e.
contents[0];n?.layer===this.layer&&n?.data instanceof xr&&(yield[e,n.data])}}createTile(e,n){let[r,o]=[document.createElement("canvas"),this.grid.step(e.z)],l=Ed.default.point(e.x*tn*o+Li,e.y*tn*o+Li),c={canvas:r,corner:l,step:o,contents:[],reveal:()=>n(void 0,r)};return this.tiles.set(r,c),this.load(c),r}load(e){let{layer:n,plane:r}=this;if(!n)return;let{corner:o,step:l,canvas:c}=e,u=n.numbers?1:0,d={...r.window(o.subtract([u*l,u*l])),side:tn+2*u,step:l},f=Cs(n.scene,n.route,{...d,...n.query});
e.cancel?.();let g=e.contents.find(m=>m.url===f);if(g){this.present(e,{...g,layer:n});return}c.classList.add("stale");let _=o.add([tn*l/2,tn*l/2]);e.cancel=jr({scene:n.scene,url:f,distance:()=>{let{lng:m,lat:b}=this._map.getCenter();return Math.hypot(_.x-m,r.isVertical?0:_.y-b)},take:async(m,b)=>{let A=n.numbers?new xr(new Float32Array(await m.arrayBuffer())):await createImageBitmap(await m.blob());b.aborted||this.present(e,{url:f,layer:n,data:A})}})}present(e,n){e.contents=[n,...e.contents.filter(
({url:r})=>r!==n.url).slice(0,1)],this.fire("content"),this.paint(e),e.canvas.classList.remove("stale"),e.reveal?.(),e.reveal=void 0}paint({canvas:e,step:n,contents:[r]}){if(!r)return;let{data:o,layer:l}=r,c=Math.min(Math.max(n*2**this._map.getZoom(),1),8),u=this.scale??(o instanceof xr?l.numbers?.scale?.(Mc(o.within())):void 0),d=o instanceof xr?l.numbers?.paint(o,{pixels:c,step:n,scale:u}):o;d&&([e.width,e.height]=[d.width,d.height],d instanceof ImageData?e.getContext("2d")?.putImageData(d,0,0):
e.getContext("2d")?.drawImage(d,0,0))}};var Ea=class{constructor(t,e){this.plane=e;let{centre:n,zoom:r}=e.camera(),o=Ii.default.map(t,{...e.options,center:n,zoom:r,attributionControl:!1,zoomControl:!1});this.map=o.addControl(Ii.default.control.zoom({position:"bottomright"})),this.grids=e.grids.map(c=>new Tc(e,c).on("content",()=>this.surveySoon()));for(let c of this.grids)c.addTo(o);o.on("moveend",()=>De(()=>e.remember(o.getCenter(),o.getZoom()))),o.on("moveend",()=>this.surveySoon()),o.on("zoomend",()=>this.repaint()),o.on("click",({
latlng:c})=>Rs(e.block(c))),o.on("keypress",({originalEvent:{key:c,target:u}})=>{c==="Enter"&&u===t&&Rs(e.block(o.getCenter()))}),o.on("mousemove",({latlng:c})=>this.point(c)),o.on("mouseout",()=>this.point(void 0));let l=new ResizeObserver(()=>o.invalidateSize());l.observe(t),this.stops=[()=>l.disconnect(),N_(o,e),we(()=>this.followCamera()),we(()=>this.followLayer()),we(()=>this.markSelection()),...e.isVertical?[]:this.addOverlays()]}plane;map;grids;stops;layer;scale;surveyTimer;dispose(){for(let t of this.
stops)t();this.map.remove(),clearTimeout(this.surveyTimer),[yr.value,io.value]=[void 0,""]}addOverlays(){let t=new Ta(this.map,M_,Sc),e=new Ta(this.map,b_,xc);return[we(()=>{let n=_t.props.value;e.show(ke.value,n?{entry:n==="all"?void 0:n}:void 0)}),we(()=>t.show(ke.value,_t.graph.value?{graph:_t.graph.value}:void 0)),we(()=>this.markCounted())]}markCounted(){if(!mc.value)return;let{x:t,z:e,radius:n}=mc.value,r=Ii.default.latLngBounds([e-n,t-n],[e+n,t+n]),o=Ii.default.rectangle(r,{className:"cou\
nted",interactive:!1}).addTo(this.map);return()=>o.remove()}followCamera(){let t={centre:this.map.getCenter(),zoom:this.map.getZoom()},{centre:e,zoom:n}=this.plane.camera(t);(n!==t.zoom||!e.equals(t.centre,.51))&&_i(()=>this.map.setView(e,n))}followLayer(){if(!ke.value)return;let t=I_(ke.value,this.plane);t.route!==this.layer?.route&&(this.scale=void 0,yr.value=void 0),this.plane.window(Ii.default.point(0,0)),this.layer=t;for(let e of this.grids)e.show(t,this.scale)}markSelection(){let t=this.plane.
selected();if(!t)return;let e=Ii.default.divIcon({className:"selection",iconSize:[18,18]}),n=Ii.default.marker([t.lat+.5,t.lng+.5],{icon:e,interactive:!1,keyboard:!1});return n.addTo(this.map),()=>n.remove()}repaint(){for(let t of this.grids)t.repaint(this.scale)}fields(){return this.grids.flatMap(t=>[...t.fields()])}surveySoon(){this.surveyTimer??=window.setTimeout(()=>{this.surveyTimer=void 0,this.survey()},400)}sample({corner:t,step:e},{lng:n,lat:r}){let o=this.plane.isVertical?320-r+Li:r;return Ii.default.
point(n,o).subtract(t).divideBy(e).floor()}survey(){let[t,e]=[this.layer?.numbers,this.map.getBounds()],n=this.fields().flatMap(([l,c])=>c.within(Ii.default.bounds(this.sample(l,e.getSouthWest()),this.sample(l,e.getNorthEast()))));if(!t||n.length===0)return;if(!t.scale){let l=[];for(let c of n)l[c]=(l[c]??0)+1/n.length;yr.value={kind:"biomes",shares:l};return}let r=Mc(n),o=t.scale(r);yr.value={kind:"scale",scale:o,range:r},o.equals(this.scale)||(this.scale=o,this.repaint())}point(t){if(!t){io.value=
"";return}let e=this.plane.block(t),n=e.map((r,o)=>`${(e.length===3?"xyz":"xz")[o]} ${r}`);for(let[r,o]of this.fields()){let{x:l,y:c}=this.sample(r,t);l>=0&&l<tn&&c>=0&&c<o.rows&&(n[e.length]=this.layer?.numbers?.describe(o.at(l,c))??"")}io.value=n.join("   ")}};var qs={LEFT:0,MIDDLE:1,RIGHT:2,ROTATE:0,DOLLY:1,PAN:2},Ys={ROTATE:0,PAN:1,DOLLY_PAN:2,DOLLY_ROTATE:3},Tg=0,ff=1,Eg=2;var hl=1,Ag=2,Ho=3,Hi=0,Rn=1,ci=2,Dr=0,Vo=1,pf=2,mf=3,_f=4,Cg=5;var Or=100,Rg=101,Pg=102,Lg=103,Ig=104,Ng=200,Dg=201,Og=202,Ug=203,gf=204,vf=205,Fg=206,Bg=207,kg=208,zg=209,Hg=210,Vg=211,Gg=212,Wg=213,Xg=214,sh=0,rh=1,oh=2,xo=3,ah=4,lh=5,ch=6,hh=7,yf=0,Zg=1,qg=2,Vi=0,xf=1,Sf=2,bf=3,Mf=4,wf=5,Tf=6,Ef=7,Qd="attached",Yg="detached",Af=300,bs=301,Ks=302,ul=303,dl=304,Gs=1e3,ri=1001,So=1002,Oe=1003,Go=1004;var fl=1005;var sn=1006,Rh=1007;var Gi=1008;var Hn=1009,Cf=1010,Rf=1011,Wo=1012,Ph=1013,Mi=1014,Pn=1015,wi=1016,Lh=1017,Ih=1018,Ur=1020,Pf=35902,Lf=35899,If=1021,Nf=1022,hi=1023,Ui=1026,Wi=1027,Nh=1028,Dh=1029,$s=1030,Oh=1031;var Uh=1033,pl=33776,ml=33777,_l=33778,gl=33779,Fh=35840,Bh=35841,kh=35842,zh=35843,Hh=36196,Vh=37492,Gh=37496,Wh=37488,Xh=37489,vl=37490,Zh=37491,qh=37808,Yh=37809,Kh=37810,$h=37811,Jh=37812,jh=37813,Qh=37814,tu=37815,eu=37816,nu=37817,iu=37818,su=37819,ru=37820,ou=37821,au=36492,lu=36494,cu=36495,hu=36283,uu=36284,yl=36285,du=36286;var Er=2300,Ar=2301,nh=2302,tf=2303,ef=2400,nf=2401,sf=2402,Kg=2500;var Df=0,xl=1,Xo=2,$g=3200;var fu=0,Jg=1,Ms="",en="srgb",Tn="srgb-linear",ka="linear",be="srgb";var ih=7680;var jg=519,Qg=512,tv=513,ev=514,Of=515,nv=516,iv=517,Uf=518,Ff=519,Bf=35044;var kf="300 es",oi=2e3,bo=2001;function ax(i){for(let t=i.length-1;t>=0;--t)if(i[t]>=65535)return!0;return!1}var lx={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(lx.Float16Array=Float16Array);function cx(i){return ArrayBuffer.isView(i)&&!(i instanceof DataView)}function Mo(i){return document.createElementNS("http://www.w3.org/1999/xhtml",i)}function sv(){let i=Mo("canvas");return i.style.display="block",i}var D_={},wo=null;function za(...i){let t="THREE."+i.shift();wo?wo("log",t,...i):console.log(t,...i)}function rv(i){let t=i[0];if(typeof t=="string"&&t.startsWith("TSL:")){let e=i[1];e&&e.isStackTrace?i[0]+=" "+e.getLocation():i[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return i}function Ht(...i){i=rv(i);let t="THREE."+i.shift();if(wo)wo("warn",t,...i);else{let e=i[0];e&&e.isStackTrace?console.warn(e.getError(t)):console.warn(t,...i)}}function Yt(...i){i=rv(i);
let t="THREE."+i.shift();if(wo)wo("error",t,...i);else{let e=i[0];e&&e.isStackTrace?console.error(e.getError(t)):console.error(t,...i)}}function ai(...i){let t=i.join(" ");t in D_||(D_[t]=!0,Ht(...i))}function ov(i,t,e){return new Promise(function(n,r){function o(){switch(i.clientWaitSync(t,i.SYNC_FLUSH_COMMANDS_BIT,0)){case i.WAIT_FAILED:r();break;case i.TIMEOUT_EXPIRED:setTimeout(o,e);break;default:n()}}setTimeout(o,e)})}var av={[sh]:sh,[oh]:ch,[ah]:ah,[xo]:lh,[rh]:rh,[ch]:oh,[hh]:hh,[lh]:xo},bi=class{addEventListener(t,e){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[t]===void 0&&(n[t]=[]),n[t].indexOf(e)===-1&&n[t].push(e)}hasEventListener(t,e){let n=this._listeners;
return n===void 0?!1:n[t]!==void 0&&n[t].indexOf(e)!==-1}removeEventListener(t,e){let n=this._listeners;if(n===void 0)return;let r=n[t];if(r!==void 0){let o=r.indexOf(e);o!==-1&&r.splice(o,1)}}dispatchEvent(t){let e=this._listeners;if(e===void 0)return;let n=e[t.type];if(n!==void 0){t.target=this;let r=n.slice(0);for(let o=0,l=r.length;o<l;o++)r[o].call(this,t);t.target=null}}},_n=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16",
"17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a",
"7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de",
"df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],O_=1234567,Fa=Math.PI/180,Cr=180/Math.PI;function Xi(){let i=Math.random()*4294967295|0,t=Math.random()*4294967295|0,e=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(_n[i&255]+_n[i>>8&255]+_n[i>>16&255]+_n[i>>24&255]+"-"+_n[t&255]+_n[t>>8&255]+"-"+_n[t>>16&15|64]+_n[t>>24&255]+"-"+_n[e&63|128]+_n[e>>8&255]+"-"+_n[e>>
16&255]+_n[e>>24&255]+_n[n&255]+_n[n>>8&255]+_n[n>>16&255]+_n[n>>24&255]).toLowerCase()}function oe(i,t,e){return Math.max(t,Math.min(e,i))}function zf(i,t){return(i%t+t)%t}function hx(i,t,e,n,r){return n+(i-t)*(r-n)/(e-t)}function ux(i,t,e){return i!==t?(e-i)/(t-i):0}function Ba(i,t,e){return(1-e)*i+e*t}function dx(i,t,e,n){return Ba(i,t,1-Math.exp(-e*n))}function fx(i,t=1){return t-Math.abs(zf(i,t*2)-t)}function px(i,t,e){return i<=t?0:i>=e?1:(i=(i-t)/(e-t),i*i*(3-2*i))}function mx(i,t,e){return i<=
t?0:i>=e?1:(i=(i-t)/(e-t),i*i*i*(i*(i*6-15)+10))}function _x(i,t){return i+Math.floor(Math.random()*(t-i+1))}function gx(i,t){return i+Math.random()*(t-i)}function vx(i){return i*(.5-Math.random())}function yx(i){i!==void 0&&(O_=i);let t=O_+=1831565813;return t=Math.imul(t^t>>>15,t|1),t^=t+Math.imul(t^t>>>7,t|61),((t^t>>>14)>>>0)/4294967296}function xx(i){return i*Fa}function Sx(i){return i*Cr}function bx(i){return i>0&&Number.isInteger(i)&&2**Math.round(Math.log2(i))===i}function Mx(i){return Math.
pow(2,Math.ceil(Math.log2(i)))}function Sl(i){return Math.pow(2,Math.floor(Math.log2(i)))}function wx(i,t,e,n,r){let o=Math.cos,l=Math.sin,c=o(e/2),u=l(e/2),d=o((t+n)/2),f=l((t+n)/2),g=o((t-n)/2),_=l((t-n)/2),m=o((n-t)/2),b=l((n-t)/2);switch(r){case"XYX":i.set(c*f,u*g,u*_,c*d);break;case"YZY":i.set(u*_,c*f,u*g,c*d);break;case"ZXZ":i.set(u*g,u*_,c*f,c*d);break;case"XZX":i.set(c*f,u*b,u*m,c*d);break;case"YXY":i.set(u*m,c*f,u*b,c*d);break;case"ZYZ":i.set(u*b,u*m,c*f,c*d);break;default:Ht("MathUtils\
: .setQuaternionFromProperEuler() encountered an unknown order: "+r)}}function pu(i){switch(i.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function Hf(i,t){if(t.constructor===Float32Array||typeof Float16Array<"u"&&t.constructor===Float16Array)return i;let e=pu(t);if(e===void 0)throw new Error("THREE.MathUtils: \
Invalid component type.");return Math.max(i/e,-1)}function Vf(i,t){if(t.constructor===Float32Array||typeof Float16Array<"u"&&t.constructor===Float16Array)return i;let e=pu(t);if(e===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(i*e)}var Zo={DEG2RAD:Fa,RAD2DEG:Cr,generateUUID:Xi,clamp:oe,euclideanModulo:zf,mapLinear:hx,inverseLerp:ux,lerp:Ba,damp:dx,pingpong:fx,smoothstep:px,smootherstep:mx,randInt:_x,randFloat:gx,randFloatSpread:vx,seededRandom:yx,degToRad:xx,
radToDeg:Sx,isPowerOfTwo:bx,ceilPowerOfTwo:Mx,floorPowerOfTwo:Sl,setQuaternionFromProperEuler:wx,normalize:Vf,denormalize:Hf},zt=class{static{this.prototype.isVector2=!0}constructor(t=0,e=0){this.x=t,this.y=e}get width(){return this.x}set width(t){this.x=t}get height(){return this.y}set height(t){this.y=t}set(t,e){return this.x=t,this.y=e,this}setScalar(t){return this.x=t,this.y=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:
this.y=e;break;default:throw new Error("THREE.Vector2: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y)}copy(t){return this.x=t.x,this.y=t.y,this}add(t){return this.x+=t.x,this.y+=t.y,this}addScalar(t){return this.x+=t,this.y+=t,this}addVectors(t,e){return this.x=t.x+e.x,this.y=t.y+e.y,this}addScaledVector(t,e){return this.
x+=t.x*e,this.y+=t.y*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this}subScalar(t){return this.x-=t,this.y-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this}multiply(t){return this.x*=t.x,this.y*=t.y,this}multiplyScalar(t){return this.x*=t,this.y*=t,this}divide(t){return this.x/=t.x,this.y/=t.y,this}divideScalar(t){return this.multiplyScalar(1/t)}applyMatrix3(t){let e=this.x,n=this.y,r=t.elements;return this.x=r[0]*e+r[3]*n+r[6],this.y=r[1]*e+r[4]*n+r[7],this}min(t){return this.
x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this}clamp(t,e){return this.x=oe(this.x,t.x,e.x),this.y=oe(this.y,t.y,e.y),this}clampScalar(t,e){return this.x=oe(this.x,t,e),this.y=oe(this.y,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).multiplyScalar(oe(n,t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(
this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(t){return this.x*t.x+this.y*t.y}cross(t){return this.x*t.y-this.y*t.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||
1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(t){let e=Math.sqrt(this.lengthSq()*t.lengthSq());if(e===0)return Math.PI/2;let n=this.dot(t)/e;return Math.acos(oe(n,-1,1))}distanceTo(t){return Math.sqrt(this.distanceToSquared(t))}distanceToSquared(t){let e=this.x-t.x,n=this.y-t.y;return e*e+n*n}manhattanDistanceTo(t){return Math.abs(this.x-t.x)+Math.abs(this.y-t.y)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,
this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.y)*n,this}equals(t){return t.x===this.x&&t.y===this.y}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t}fromBufferAttribute(t,e){return this.x=t.getX(e),this.y=t.getY(e),this}rotateAround(t,e){let n=Math.cos(e),r=Math.sin(e),o=this.x-t.x,l=this.y-t.y;return this.x=o*n-l*r+t.x,this.y=o*r+l*n+t.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.
iterator](){yield this.x,yield this.y}},vn=class{constructor(t=0,e=0,n=0,r=1){this.isQuaternion=!0,this._x=t,this._y=e,this._z=n,this._w=r}static slerpFlat(t,e,n,r,o,l,c){let u=n[r+0],d=n[r+1],f=n[r+2],g=n[r+3],_=o[l+0],m=o[l+1],b=o[l+2],A=o[l+3];if(g!==A||u!==_||d!==m||f!==b){let x=u*_+d*m+f*b+g*A;x<0&&(_=-_,m=-m,b=-b,A=-A,x=-x);let y=1-c;if(x<.9995){let C=Math.acos(x),D=Math.sin(C);y=Math.sin(y*C)/D,c=Math.sin(c*C)/D,u=u*y+_*c,d=d*y+m*c,f=f*y+b*c,g=g*y+A*c}else{u=u*y+_*c,d=d*y+m*c,f=f*y+b*c,g=
g*y+A*c;let C=1/Math.sqrt(u*u+d*d+f*f+g*g);u*=C,d*=C,f*=C,g*=C}}t[e]=u,t[e+1]=d,t[e+2]=f,t[e+3]=g}static multiplyQuaternionsFlat(t,e,n,r,o,l){let c=n[r],u=n[r+1],d=n[r+2],f=n[r+3],g=o[l],_=o[l+1],m=o[l+2],b=o[l+3];return t[e]=c*b+f*g+u*m-d*_,t[e+1]=u*b+f*_+d*g-c*m,t[e+2]=d*b+f*m+c*_-u*g,t[e+3]=f*b-c*g-u*_-d*m,t}get x(){return this._x}set x(t){this._x=t,this._onChangeCallback()}get y(){return this._y}set y(t){this._y=t,this._onChangeCallback()}get z(){return this._z}set z(t){this._z=t,this._onChangeCallback()}get w(){
return this._w}set w(t){this._w=t,this._onChangeCallback()}set(t,e,n,r){return this._x=t,this._y=e,this._z=n,this._w=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(t){return this._x=t.x,this._y=t.y,this._z=t.z,this._w=t.w,this._onChangeCallback(),this}setFromEuler(t,e=!0){let n=t._x,r=t._y,o=t._z,l=t._order,c=Math.cos,u=Math.sin,d=c(n/2),f=c(r/2),g=c(o/2),_=u(n/2),m=u(r/2),b=u(o/2);switch(l){case"XYZ":this._x=_*f*g+d*m*b,this._y=d*m*g-_*
f*b,this._z=d*f*b+_*m*g,this._w=d*f*g-_*m*b;break;case"YXZ":this._x=_*f*g+d*m*b,this._y=d*m*g-_*f*b,this._z=d*f*b-_*m*g,this._w=d*f*g+_*m*b;break;case"ZXY":this._x=_*f*g-d*m*b,this._y=d*m*g+_*f*b,this._z=d*f*b+_*m*g,this._w=d*f*g-_*m*b;break;case"ZYX":this._x=_*f*g-d*m*b,this._y=d*m*g+_*f*b,this._z=d*f*b-_*m*g,this._w=d*f*g+_*m*b;break;case"YZX":this._x=_*f*g+d*m*b,this._y=d*m*g+_*f*b,this._z=d*f*b-_*m*g,this._w=d*f*g-_*m*b;break;case"XZY":this._x=_*f*g-d*m*b,this._y=d*m*g-_*f*b,this._z=d*f*b+_*
m*g,this._w=d*f*g+_*m*b;break;default:Ht("Quaternion: .setFromEuler() encountered an unknown order: "+l)}return e===!0&&this._onChangeCallback(),this}setFromAxisAngle(t,e){let n=e/2,r=Math.sin(n);return this._x=t.x*r,this._y=t.y*r,this._z=t.z*r,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(t){let e=t.elements,n=e[0],r=e[4],o=e[8],l=e[1],c=e[5],u=e[9],d=e[2],f=e[6],g=e[10],_=n+c+g;if(_>0){let m=.5/Math.sqrt(_+1);this._w=.25/m,this._x=(f-u)*m,this._y=(o-d)*m,this._z=(l-r)*
m}else if(n>c&&n>g){let m=2*Math.sqrt(1+n-c-g);this._w=(f-u)/m,this._x=.25*m,this._y=(r+l)/m,this._z=(o+d)/m}else if(c>g){let m=2*Math.sqrt(1+c-n-g);this._w=(o-d)/m,this._x=(r+l)/m,this._y=.25*m,this._z=(u+f)/m}else{let m=2*Math.sqrt(1+g-n-c);this._w=(l-r)/m,this._x=(o+d)/m,this._y=(u+f)/m,this._z=.25*m}return this._onChangeCallback(),this}setFromUnitVectors(t,e){let n=t.dot(e)+1;return n<1e-8?(n=0,Math.abs(t.x)>Math.abs(t.z)?(this._x=-t.y,this._y=t.x,this._z=0,this._w=n):(this._x=0,this._y=-t.z,
this._z=t.y,this._w=n)):(this._x=t.y*e.z-t.z*e.y,this._y=t.z*e.x-t.x*e.z,this._z=t.x*e.y-t.y*e.x,this._w=n),this.normalize()}angleTo(t){return 2*Math.acos(Math.abs(oe(this.dot(t),-1,1)))}rotateTowards(t,e){let n=this.angleTo(t);if(n===0)return this;let r=Math.min(1,e/n);return this.slerp(t,r),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(t){return this._x*t._x+this._y*t._y+this._z*
t._z+this._w*t._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let t=this.length();return t===0?(this._x=0,this._y=0,this._z=0,this._w=1):(t=1/t,this._x=this._x*t,this._y=this._y*t,this._z=this._z*t,this._w=this._w*t),this._onChangeCallback(),this}multiply(t){return this.multiplyQuaternions(this,t)}premultiply(t){return this.multiplyQuaternions(t,this)}multiplyQuaternions(t,e){
let n=t._x,r=t._y,o=t._z,l=t._w,c=e._x,u=e._y,d=e._z,f=e._w;return this._x=n*f+l*c+r*d-o*u,this._y=r*f+l*u+o*c-n*d,this._z=o*f+l*d+n*u-r*c,this._w=l*f-n*c-r*u-o*d,this._onChangeCallback(),this}slerp(t,e){let n=t._x,r=t._y,o=t._z,l=t._w,c=this.dot(t);c<0&&(n=-n,r=-r,o=-o,l=-l,c=-c);let u=1-e;if(c<.9995){let d=Math.acos(c),f=Math.sin(d);u=Math.sin(u*d)/f,e=Math.sin(e*d)/f,this._x=this._x*u+n*e,this._y=this._y*u+r*e,this._z=this._z*u+o*e,this._w=this._w*u+l*e,this._onChangeCallback()}else this._x=this.
_x*u+n*e,this._y=this._y*u+r*e,this._z=this._z*u+o*e,this._w=this._w*u+l*e,this.normalize();return this}slerpQuaternions(t,e,n){return this.copy(t).slerp(e,n)}random(){let t=2*Math.PI*Math.random(),e=2*Math.PI*Math.random(),n=Math.random(),r=Math.sqrt(1-n),o=Math.sqrt(n);return this.set(r*Math.sin(t),r*Math.cos(t),o*Math.sin(e),o*Math.cos(e))}equals(t){return t._x===this._x&&t._y===this._y&&t._z===this._z&&t._w===this._w}fromArray(t,e=0){return this._x=t[e],this._y=t[e+1],this._z=t[e+2],this._w=
t[e+3],this._onChangeCallback(),this}toArray(t=[],e=0){return t[e]=this._x,t[e+1]=this._y,t[e+2]=this._z,t[e+3]=this._w,t}fromBufferAttribute(t,e){return this._x=t.getX(e),this._y=t.getY(e),this._z=t.getZ(e),this._w=t.getW(e),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(t){return this._onChangeCallback=t,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},X=class{static{this.prototype.isVector3=!0}constructor(t=0,e=0,n=0){
this.x=t,this.y=e,this.z=n}set(t,e,n){return n===void 0&&(n=this.z),this.x=t,this.y=e,this.z=n,this}setScalar(t){return this.x=t,this.y=t,this.z=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setZ(t){return this.z=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:this.y=e;break;case 2:this.z=e;break;default:throw new Error("THREE.Vector3: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;case 2:return this.
z;default:throw new Error("THREE.Vector3: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(t){return this.x=t.x,this.y=t.y,this.z=t.z,this}add(t){return this.x+=t.x,this.y+=t.y,this.z+=t.z,this}addScalar(t){return this.x+=t,this.y+=t,this.z+=t,this}addVectors(t,e){return this.x=t.x+e.x,this.y=t.y+e.y,this.z=t.z+e.z,this}addScaledVector(t,e){return this.x+=t.x*e,this.y+=t.y*e,this.z+=t.z*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this.z-=t.z,this}subScalar(t){
return this.x-=t,this.y-=t,this.z-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this.z=t.z-e.z,this}multiply(t){return this.x*=t.x,this.y*=t.y,this.z*=t.z,this}multiplyScalar(t){return this.x*=t,this.y*=t,this.z*=t,this}multiplyVectors(t,e){return this.x=t.x*e.x,this.y=t.y*e.y,this.z=t.z*e.z,this}applyEuler(t){return this.applyQuaternion(U_.setFromEuler(t))}applyAxisAngle(t,e){return this.applyQuaternion(U_.setFromAxisAngle(t,e))}applyMatrix3(t){let e=this.x,n=this.y,r=this.z,o=t.
elements;return this.x=o[0]*e+o[3]*n+o[6]*r,this.y=o[1]*e+o[4]*n+o[7]*r,this.z=o[2]*e+o[5]*n+o[8]*r,this}applyNormalMatrix(t){return this.applyMatrix3(t).normalize()}applyMatrix4(t){let e=this.x,n=this.y,r=this.z,o=t.elements,l=1/(o[3]*e+o[7]*n+o[11]*r+o[15]);return this.x=(o[0]*e+o[4]*n+o[8]*r+o[12])*l,this.y=(o[1]*e+o[5]*n+o[9]*r+o[13])*l,this.z=(o[2]*e+o[6]*n+o[10]*r+o[14])*l,this}applyQuaternion(t){let e=this.x,n=this.y,r=this.z,o=t.x,l=t.y,c=t.z,u=t.w,d=2*(l*r-c*n),f=2*(c*e-o*r),g=2*(o*n-l*
e);return this.x=e+u*d+l*g-c*f,this.y=n+u*f+c*d-o*g,this.z=r+u*g+o*f-l*d,this}project(t){return this.applyMatrix4(t.matrixWorldInverse).applyMatrix4(t.projectionMatrix)}unproject(t){return this.applyMatrix4(t.projectionMatrixInverse).applyMatrix4(t.matrixWorld)}transformDirection(t){let e=this.x,n=this.y,r=this.z,o=t.elements;return this.x=o[0]*e+o[4]*n+o[8]*r,this.y=o[1]*e+o[5]*n+o[9]*r,this.z=o[2]*e+o[6]*n+o[10]*r,this.normalize()}divide(t){return this.x/=t.x,this.y/=t.y,this.z/=t.z,this}divideScalar(t){
return this.multiplyScalar(1/t)}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this.z=Math.min(this.z,t.z),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this.z=Math.max(this.z,t.z),this}clamp(t,e){return this.x=oe(this.x,t.x,e.x),this.y=oe(this.y,t.y,e.y),this.z=oe(this.z,t.z,e.z),this}clampScalar(t,e){return this.x=oe(this.x,t,e),this.y=oe(this.y,t,e),this.z=oe(this.z,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).
multiplyScalar(oe(n,t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(t){return this.
x*t.x+this.y*t.y+this.z*t.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,this.z+=(t.z-this.z)*e,this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.
y)*n,this.z=t.z+(e.z-t.z)*n,this}cross(t){return this.crossVectors(this,t)}crossVectors(t,e){let n=t.x,r=t.y,o=t.z,l=e.x,c=e.y,u=e.z;return this.x=r*u-o*c,this.y=o*l-n*u,this.z=n*c-r*l,this}projectOnVector(t){let e=t.lengthSq();if(e===0)return this.set(0,0,0);let n=t.dot(this)/e;return this.copy(t).multiplyScalar(n)}projectOnPlane(t){return Ad.copy(this).projectOnVector(t),this.sub(Ad)}reflect(t){return this.sub(Ad.copy(t).multiplyScalar(2*this.dot(t)))}angleTo(t){let e=Math.sqrt(this.lengthSq()*
t.lengthSq());if(e===0)return Math.PI/2;let n=this.dot(t)/e;return Math.acos(oe(n,-1,1))}distanceTo(t){return Math.sqrt(this.distanceToSquared(t))}distanceToSquared(t){let e=this.x-t.x,n=this.y-t.y,r=this.z-t.z;return e*e+n*n+r*r}manhattanDistanceTo(t){return Math.abs(this.x-t.x)+Math.abs(this.y-t.y)+Math.abs(this.z-t.z)}setFromSpherical(t){return this.setFromSphericalCoords(t.radius,t.phi,t.theta)}setFromSphericalCoords(t,e,n){let r=Math.sin(e)*t;return this.x=r*Math.sin(n),this.y=Math.cos(e)*t,
this.z=r*Math.cos(n),this}setFromCylindrical(t){return this.setFromCylindricalCoords(t.radius,t.theta,t.y)}setFromCylindricalCoords(t,e,n){return this.x=t*Math.sin(e),this.y=n,this.z=t*Math.cos(e),this}setFromMatrixPosition(t){let e=t.elements;return this.x=e[12],this.y=e[13],this.z=e[14],this}setFromMatrixScale(t){let e=this.setFromMatrixColumn(t,0).length(),n=this.setFromMatrixColumn(t,1).length(),r=this.setFromMatrixColumn(t,2).length();return this.x=e,this.y=n,this.z=r,this}setFromMatrixColumn(t,e){
return this.fromArray(t.elements,e*4)}setFromMatrix3Column(t,e){return this.fromArray(t.elements,e*3)}setFromEuler(t){return this.x=t._x,this.y=t._y,this.z=t._z,this}setFromColor(t){return this.x=t.r,this.y=t.g,this.z=t.b,this}equals(t){return t.x===this.x&&t.y===this.y&&t.z===this.z}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this.z=t[e+2],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t[e+2]=this.z,t}fromBufferAttribute(t,e){return this.x=t.getX(e),this.y=t.getY(e),this.z=t.getZ(
e),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let t=Math.random()*Math.PI*2,e=Math.random()*2-1,n=Math.sqrt(1-e*e);return this.x=n*Math.cos(t),this.y=e,this.z=n*Math.sin(t),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},Ad=new X,U_=new vn,te=class{static{this.prototype.isMatrix3=!0}constructor(t,e,n,r,o,l,c,u,d){this.elements=[1,0,0,0,1,0,0,0,1],t!==void 0&&this.set(t,e,n,r,o,l,c,u,d)}set(t,e,n,r,o,l,c,u,d){let f=this.
elements;return f[0]=t,f[1]=r,f[2]=c,f[3]=e,f[4]=o,f[5]=u,f[6]=n,f[7]=l,f[8]=d,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(t){let e=this.elements,n=t.elements;return e[0]=n[0],e[1]=n[1],e[2]=n[2],e[3]=n[3],e[4]=n[4],e[5]=n[5],e[6]=n[6],e[7]=n[7],e[8]=n[8],this}extractBasis(t,e,n){return t.setFromMatrix3Column(this,0),e.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(t){let e=t.elements;return this.set(e[0],e[4],e[8],e[1],e[5],e[9],e[2],e[6],e[10]),
this}multiply(t){return this.multiplyMatrices(this,t)}premultiply(t){return this.multiplyMatrices(t,this)}multiplyMatrices(t,e){let n=t.elements,r=e.elements,o=this.elements,l=n[0],c=n[3],u=n[6],d=n[1],f=n[4],g=n[7],_=n[2],m=n[5],b=n[8],A=r[0],x=r[3],y=r[6],C=r[1],D=r[4],P=r[7],O=r[2],I=r[5],S=r[8];return o[0]=l*A+c*C+u*O,o[3]=l*x+c*D+u*I,o[6]=l*y+c*P+u*S,o[1]=d*A+f*C+g*O,o[4]=d*x+f*D+g*I,o[7]=d*y+f*P+g*S,o[2]=_*A+m*C+b*O,o[5]=_*x+m*D+b*I,o[8]=_*y+m*P+b*S,this}multiplyScalar(t){let e=this.elements;
return e[0]*=t,e[3]*=t,e[6]*=t,e[1]*=t,e[4]*=t,e[7]*=t,e[2]*=t,e[5]*=t,e[8]*=t,this}determinant(){let t=this.elements,e=t[0],n=t[1],r=t[2],o=t[3],l=t[4],c=t[5],u=t[6],d=t[7],f=t[8];return e*l*f-e*c*d-n*o*f+n*c*u+r*o*d-r*l*u}invert(){let t=this.elements,e=t[0],n=t[1],r=t[2],o=t[3],l=t[4],c=t[5],u=t[6],d=t[7],f=t[8],g=f*l-c*d,_=c*u-f*o,m=d*o-l*u,b=e*g+n*_+r*m;if(b===0)return this.set(0,0,0,0,0,0,0,0,0);let A=1/b;return t[0]=g*A,t[1]=(r*d-f*n)*A,t[2]=(c*n-r*l)*A,t[3]=_*A,t[4]=(f*e-r*u)*A,t[5]=(r*o-
c*e)*A,t[6]=m*A,t[7]=(n*u-d*e)*A,t[8]=(l*e-n*o)*A,this}transpose(){let t,e=this.elements;return t=e[1],e[1]=e[3],e[3]=t,t=e[2],e[2]=e[6],e[6]=t,t=e[5],e[5]=e[7],e[7]=t,this}getNormalMatrix(t){return this.setFromMatrix4(t).invert().transpose()}transposeIntoArray(t){let e=this.elements;return t[0]=e[0],t[1]=e[3],t[2]=e[6],t[3]=e[1],t[4]=e[4],t[5]=e[7],t[6]=e[2],t[7]=e[5],t[8]=e[8],this}setUvTransform(t,e,n,r,o,l,c){let u=Math.cos(o),d=Math.sin(o);return this.set(n*u,n*d,-n*(u*l+d*c)+l+t,-r*d,r*u,-r*
(-d*l+u*c)+c+e,0,0,1),this}scale(t,e){return ai("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(Cd.makeScale(t,e)),this}rotate(t){return ai("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(Cd.makeRotation(-t)),this}translate(t,e){return ai("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(Cd.makeTranslation(t,e)),this}makeTranslation(t,e){return t.isVector2?this.set(1,0,t.x,0,1,t.y,0,0,1):this.
set(1,0,t,0,1,e,0,0,1),this}makeRotation(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,-n,0,n,e,0,0,0,1),this}makeScale(t,e){return this.set(t,0,0,0,e,0,0,0,1),this}equals(t){let e=this.elements,n=t.elements;for(let r=0;r<9;r++)if(e[r]!==n[r])return!1;return!0}fromArray(t,e=0){for(let n=0;n<9;n++)this.elements[n]=t[n+e];return this}toArray(t=[],e=0){let n=this.elements;return t[e]=n[0],t[e+1]=n[1],t[e+2]=n[2],t[e+3]=n[3],t[e+4]=n[4],t[e+5]=n[5],t[e+6]=n[6],t[e+7]=n[7],t[e+8]=n[8],t}clone(){
return new this.constructor().fromArray(this.elements)}},Cd=new te,F_=new te().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),B_=new te().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function Tx(){let i={enabled:!0,workingColorSpace:Tn,spaces:{},convert:function(r,o,l){return this.enabled===!1||o===l||!o||!l||(this.spaces[o].transfer===be&&(r.r=fs(r.r),r.g=fs(r.g),r.b=fs(r.b)),this.spaces[o].primaries!==this.spaces[l].
primaries&&(r.applyMatrix3(this.spaces[o].toXYZ),r.applyMatrix3(this.spaces[l].fromXYZ)),this.spaces[l].transfer===be&&(r.r=yo(r.r),r.g=yo(r.g),r.b=yo(r.b))),r},workingToColorSpace:function(r,o){return this.convert(r,this.workingColorSpace,o)},colorSpaceToWorking:function(r,o){return this.convert(r,o,this.workingColorSpace)},getPrimaries:function(r){return this.spaces[r].primaries},getTransfer:function(r){return r===Ms?ka:this.spaces[r].transfer},getToneMappingMode:function(r){return this.spaces[r].
outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(r,o=this.workingColorSpace){return r.fromArray(this.spaces[o].luminanceCoefficients)},define:function(r){Object.assign(this.spaces,r)},_getMatrix:function(r,o,l){return r.copy(this.spaces[l].fromXYZ).multiply(this.spaces[o].toXYZ)},_getDrawingBufferColorSpace:function(r){return this.spaces[r].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(r=this.workingColorSpace){return this.spaces[r].
workingColorSpaceConfig.unpackColorSpace}},t=[.64,.33,.3,.6,.15,.06],e=[.2126,.7152,.0722],n=[.3127,.329];return i.define({[Tn]:{primaries:t,whitePoint:n,transfer:ka,toXYZ:F_,fromXYZ:B_,luminanceCoefficients:e,workingColorSpaceConfig:{unpackColorSpace:en},outputColorSpaceConfig:{drawingBufferColorSpace:en}},[en]:{primaries:t,whitePoint:n,transfer:be,toXYZ:F_,fromXYZ:B_,luminanceCoefficients:e,outputColorSpaceConfig:{drawingBufferColorSpace:en}}}),i}var ce=Tx();function fs(i){return i<.04045?i*.0773993808:
Math.pow(i*.9478672986+.0521327014,2.4)}function yo(i){return i<.0031308?i*12.92:1.055*Math.pow(i,.41666)-.055}var so,uh=class{static getDataURL(t,e="image/png"){if(/^data:/i.test(t.src)||typeof HTMLCanvasElement>"u")return t.src;let n;if(t instanceof HTMLCanvasElement)n=t;else{so===void 0&&(so=Mo("canvas")),so.width=t.width,so.height=t.height;let r=so.getContext("2d");t instanceof ImageData?r.putImageData(t,0,0):r.drawImage(t,0,0,t.width,t.height),n=so}return n.toDataURL(e)}static sRGBToLinear(t){
if(typeof HTMLImageElement<"u"&&t instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&t instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&t instanceof ImageBitmap){let e=Mo("canvas");e.width=t.width,e.height=t.height;let n=e.getContext("2d");n.drawImage(t,0,0,t.width,t.height);let r=n.getImageData(0,0,t.width,t.height),o=r.data;for(let l=0;l<o.length;l++)o[l]=fs(o[l]/255)*255;return n.putImageData(r,0,0),e}else if(t.data){let e=t.data.slice(0);for(let n=0;n<e.length;n++)e instanceof Uint8Array||
e instanceof Uint8ClampedArray?e[n]=Math.floor(fs(e[n]/255)*255):e[n]=fs(e[n]);return{data:e,width:t.width,height:t.height}}else return Ht("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),t}},Ex=0,To=class{constructor(t=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:Ex++}),this.uuid=Xi(),this.data=t,this.dataReady=!0,this.version=0}getSize(t){let e=this.data;return typeof HTMLVideoElement<"u"&&e instanceof HTMLVideoElement?t.set(e.videoWidth,
e.videoHeight,0):typeof VideoFrame<"u"&&e instanceof VideoFrame?t.set(e.displayWidth,e.displayHeight,0):e!==null?t.set(e.width||0,e.height||0,e.depth||0):t.set(0,0,0),t}set needsUpdate(t){t===!0&&this.version++}toJSON(t){let e=t===void 0||typeof t=="string";if(!e&&t.images[this.uuid]!==void 0)return t.images[this.uuid];let n={uuid:this.uuid,url:""},r=this.data;if(r!==null){let o;if(Array.isArray(r)){o=[];for(let l=0,c=r.length;l<c;l++)r[l].isDataTexture?o.push(Rd(r[l].image)):o.push(Rd(r[l]))}else
o=Rd(r);n.url=o}return e||(t.images[this.uuid]=n),n}};function Rd(i){return typeof HTMLImageElement<"u"&&i instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&i instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&i instanceof ImageBitmap?uh.getDataURL(i):i.data?{data:Array.from(i.data),width:i.width,height:i.height,type:i.data.constructor.name}:(Ht("Texture: Unable to serialize Texture."),{})}var Ax=0,Pd=new X,hn=class i extends bi{constructor(t=i.DEFAULT_IMAGE,e=i.DEFAULT_MAPPING,n=ri,r=ri,o=sn,l=Gi,c=hi,u=Hn,d=i.DEFAULT_ANISOTROPY,f=Ms){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:Ax++}),this.uuid=Xi(),this.name="",this.source=new To(t),this.mipmaps=[],this.mapping=e,this.channel=0,this.wrapS=n,this.wrapT=r,this.magFilter=o,this.minFilter=l,this.anisotropy=d,this.format=c,this.internalFormat=null,this.type=u,this.offset=new zt(0,0),this.repeat=new zt(1,1),this.center=
new zt(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new te,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=f,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(t&&t.depth&&t.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(Pd).x}get height(){return this.
source.getSize(Pd).y}get depth(){return this.source.getSize(Pd).z}get image(){return this.source.data}set image(t){this.source.data=t}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(t,e){this.updateRanges.push({start:t,count:e})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(t){return this.name=t.name,this.source=t.source,this.mipmaps=t.
mipmaps.slice(0),this.mapping=t.mapping,this.channel=t.channel,this.wrapS=t.wrapS,this.wrapT=t.wrapT,this.magFilter=t.magFilter,this.minFilter=t.minFilter,this.anisotropy=t.anisotropy,this.format=t.format,this.internalFormat=t.internalFormat,this.type=t.type,this.normalized=t.normalized,this.offset.copy(t.offset),this.repeat.copy(t.repeat),this.center.copy(t.center),this.rotation=t.rotation,this.matrixAutoUpdate=t.matrixAutoUpdate,this.matrix.copy(t.matrix),this.generateMipmaps=t.generateMipmaps,
this.mipmapsAutoUpdate=t.mipmapsAutoUpdate,this.premultiplyAlpha=t.premultiplyAlpha,this.flipY=t.flipY,this.unpackAlignment=t.unpackAlignment,this.colorSpace=t.colorSpace,this.renderTarget=t.renderTarget,this.isRenderTargetTexture=t.isRenderTargetTexture,this.isPMREMTexture=t.isPMREMTexture,this.isArrayTexture=t.isArrayTexture,this.userData=JSON.parse(JSON.stringify(t.userData)),this.needsUpdate=!0,this}setValues(t){for(let e in t){let n=t[e];if(n===void 0){Ht(`Texture.setValues(): parameter '${e}\
' has value of undefined.`);continue}let r=this[e];if(r===void 0){Ht(`Texture.setValues(): property '${e}' does not exist.`);continue}r&&n&&r.isVector2&&n.isVector2||r&&n&&r.isVector3&&n.isVector3||r&&n&&r.isMatrix3&&n.isMatrix3?r.copy(n):this[e]=n}}toJSON(t){let e=t===void 0||typeof t=="string";if(!e&&t.textures[this.uuid]!==void 0)return t.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(t).uuid,mapping:this.
mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.
premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(n.userData=this.userData),e||(t.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(t){if(this.mapping!==Af)return t;if(t.applyMatrix3(this.matrix),t.x<0||t.x>1)switch(this.wrapS){case Gs:t.x=t.x-Math.floor(t.x);break;case ri:t.x=t.x<0?0:1;break;case So:Math.abs(Math.floor(t.x)%2)===1?t.x=Math.ceil(t.x)-t.x:t.x=t.x-Math.floor(t.x);break}if(t.y<0||t.y>1)switch(this.wrapT){case Gs:
t.y=t.y-Math.floor(t.y);break;case ri:t.y=t.y<0?0:1;break;case So:Math.abs(Math.floor(t.y)%2)===1?t.y=Math.ceil(t.y)-t.y:t.y=t.y-Math.floor(t.y);break}return this.flipY&&(t.y=1-t.y),t}set needsUpdate(t){t===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(t){t===!0&&this.pmremVersion++}};hn.DEFAULT_IMAGE=null;hn.DEFAULT_MAPPING=Af;hn.DEFAULT_ANISOTROPY=1;var ve=class{static{this.prototype.isVector4=!0}constructor(t=0,e=0,n=0,r=1){this.x=t,this.y=e,this.z=n,this.w=r}get width(){
return this.z}set width(t){this.z=t}get height(){return this.w}set height(t){this.w=t}set(t,e,n,r){return this.x=t,this.y=e,this.z=n,this.w=r,this}setScalar(t){return this.x=t,this.y=t,this.z=t,this.w=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setZ(t){return this.z=t,this}setW(t){return this.w=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:this.y=e;break;case 2:this.z=e;break;case 3:this.w=e;break;default:throw new Error("THREE.Vector4: index is out of rang\
e: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(t){return this.x=t.x,this.y=t.y,this.z=t.z,this.w=t.w!==void 0?t.w:1,this}add(t){return this.x+=t.x,this.y+=t.y,this.z+=t.z,this.w+=t.w,this}addScalar(t){return this.x+=t,this.y+=t,this.z+=t,this.w+=t,this}addVectors(t,e){return this.
x=t.x+e.x,this.y=t.y+e.y,this.z=t.z+e.z,this.w=t.w+e.w,this}addScaledVector(t,e){return this.x+=t.x*e,this.y+=t.y*e,this.z+=t.z*e,this.w+=t.w*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this.z-=t.z,this.w-=t.w,this}subScalar(t){return this.x-=t,this.y-=t,this.z-=t,this.w-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this.z=t.z-e.z,this.w=t.w-e.w,this}multiply(t){return this.x*=t.x,this.y*=t.y,this.z*=t.z,this.w*=t.w,this}multiplyScalar(t){return this.x*=t,this.y*=t,this.z*=t,this.
w*=t,this}applyMatrix4(t){let e=this.x,n=this.y,r=this.z,o=this.w,l=t.elements;return this.x=l[0]*e+l[4]*n+l[8]*r+l[12]*o,this.y=l[1]*e+l[5]*n+l[9]*r+l[13]*o,this.z=l[2]*e+l[6]*n+l[10]*r+l[14]*o,this.w=l[3]*e+l[7]*n+l[11]*r+l[15]*o,this}divide(t){return this.x/=t.x,this.y/=t.y,this.z/=t.z,this.w/=t.w,this}divideScalar(t){return this.multiplyScalar(1/t)}setAxisAngleFromQuaternion(t){let e=oe(t.w,-1,1);this.w=2*Math.acos(e);let n=Math.sqrt(1-e*e);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=
t.x/n,this.y=t.y/n,this.z=t.z/n),this}setAxisAngleFromRotationMatrix(t){let e,n,r,o,u=t.elements,d=u[0],f=u[4],g=u[8],_=u[1],m=u[5],b=u[9],A=u[2],x=u[6],y=u[10];if(Math.abs(f-_)<.01&&Math.abs(g-A)<.01&&Math.abs(b-x)<.01){if(Math.abs(f+_)<.1&&Math.abs(g+A)<.1&&Math.abs(b+x)<.1&&Math.abs(d+m+y-3)<.1)return this.set(1,0,0,0),this;e=Math.PI;let D=(d+1)/2,P=(m+1)/2,O=(y+1)/2,I=(f+_)/4,S=(g+A)/4,R=(b+x)/4;return D>P&&D>O?D<.01?(n=0,r=.707106781,o=.707106781):(n=Math.sqrt(D),r=I/n,o=S/n):P>O?P<.01?(n=.707106781,
r=0,o=.707106781):(r=Math.sqrt(P),n=I/r,o=R/r):O<.01?(n=.707106781,r=.707106781,o=0):(o=Math.sqrt(O),n=S/o,r=R/o),this.set(n,r,o,e),this}let C=Math.sqrt((x-b)*(x-b)+(g-A)*(g-A)+(_-f)*(_-f));return Math.abs(C)<.001&&(C=1),this.x=(x-b)/C,this.y=(g-A)/C,this.z=(_-f)/C,this.w=Math.acos((d+m+y-1)/2),this}setFromMatrixPosition(t){let e=t.elements;return this.x=e[12],this.y=e[13],this.z=e[14],this.w=e[15],this}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this.z=Math.min(this.z,
t.z),this.w=Math.min(this.w,t.w),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this.z=Math.max(this.z,t.z),this.w=Math.max(this.w,t.w),this}clamp(t,e){return this.x=oe(this.x,t.x,e.x),this.y=oe(this.y,t.y,e.y),this.z=oe(this.z,t.z,e.z),this.w=oe(this.w,t.w,e.w),this}clampScalar(t,e){return this.x=oe(this.x,t,e),this.y=oe(this.y,t,e),this.z=oe(this.z,t,e),this.w=oe(this.w,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).multiplyScalar(oe(n,
t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){
return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(t){return this.x*t.x+this.y*t.y+this.z*t.z+this.w*t.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){
return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,this.z+=(t.z-this.z)*e,this.w+=(t.w-this.w)*e,this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.y)*n,this.z=t.z+(e.z-t.z)*n,this.w=t.w+(e.w-t.w)*n,this}equals(t){return t.x===this.x&&t.y===this.y&&t.z===this.z&&t.w===this.w}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this.z=t[e+2],this.w=t[e+3],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t[e+2]=this.z,t[e+3]=this.w,t}fromBufferAttribute(t,e){return this.
x=t.getX(e),this.y=t.getY(e),this.z=t.getZ(e),this.w=t.getW(e),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},dh=class extends bi{constructor(t=1,e=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:sn,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,
storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=t,this.height=e,this.depth=n.depth,this.scissor=new ve(0,0,t,e),this.scissorTest=!1,this.viewport=new ve(0,0,t,e),this.textures=[];let r=n.count;for(let o=0;o<r;o++)this.textures[o]=new hn({width:t,height:e,depth:n.depth}),this.textures[o].isRenderTargetTexture=!0,this.textures[o].renderTarget=this;this._setTextureOptions(
n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=
n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(t={}){let e={minFilter:sn,generateMipmaps:!1,flipY:!1,internalFormat:null};t.mapping!==void 0&&(e.mapping=t.mapping),t.wrapS!==void 0&&(e.wrapS=t.wrapS),t.wrapT!==void 0&&(e.wrapT=t.wrapT),t.wrapR!==void 0&&(e.wrapR=t.wrapR),t.magFilter!==void 0&&(e.magFilter=t.magFilter),t.minFilter!==void 0&&(e.minFilter=t.minFilter),t.format!==void 0&&(e.format=t.format),t.type!==void 0&&(e.type=t.type),t.anisotropy!==void 0&&(e.anisotropy=
t.anisotropy),t.colorSpace!==void 0&&(e.colorSpace=t.colorSpace),t.flipY!==void 0&&(e.flipY=t.flipY),t.generateMipmaps!==void 0&&(e.generateMipmaps=t.generateMipmaps),t.mipmapsAutoUpdate!==void 0&&(e.mipmapsAutoUpdate=t.mipmapsAutoUpdate),t.internalFormat!==void 0&&(e.internalFormat=t.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(e)}get texture(){return this.textures[0]}set texture(t){this.textures[0]=t}set depthTexture(t){this._depthTexture!==null&&this._depthTexture.
renderTarget===this&&(this._depthTexture.renderTarget=null),t!==null&&t.renderTarget===null&&(t.renderTarget=this),this._depthTexture=t}get depthTexture(){return this._depthTexture}setSize(t,e,n=1){if(this.width!==t||this.height!==e||this.depth!==n){this.width=t,this.height=e,this.depth=n;for(let o=0,l=this.textures.length;o<l;o++){let c=this.textures[o],u=c.images?c.images[0]:c.image;u.width=t,u.height=e,u.depth=n,c.isData3DTexture!==!0&&(c.isArrayTexture=u.depth>1)}let r=this._depthTexture;this.
textures.length===0&&r!==null&&r.renderTarget===this&&(r.image.width=t,r.image.height=e,r.image.depth=n),this.dispose()}this.viewport.set(0,0,t,e),this.scissor.set(0,0,t,e)}clone(){return new this.constructor().copy(this)}copy(t){this.width=t.width,this.height=t.height,this.depth=t.depth,this.scissor.copy(t.scissor),this.scissorTest=t.scissorTest,this.viewport.copy(t.viewport),this.textures.length=0;for(let e=0,n=t.textures.length;e<n;e++){this.textures[e]=t.textures[e].clone(),this.textures[e].
isRenderTargetTexture=!0,this.textures[e].renderTarget=this;let r=Object.assign({},t.textures[e].image);this.textures[e].source=new To(r)}if(this.depthBuffer=t.depthBuffer,this.stencilBuffer=t.stencilBuffer,this.resolveColorBuffer=t.resolveColorBuffer,this.resolveDepthBuffer=t.resolveDepthBuffer,this.resolveStencilBuffer=t.resolveStencilBuffer,this.storeMultisampledColorBuffer=t.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=t.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=
t.storeMultisampledStencilBuffer,t.depthTexture!==null)if(t.depthTexture.renderTarget===t){let e=t.depthTexture.clone();e.renderTarget=null,this.depthTexture=e}else this.depthTexture=t.depthTexture;else this.depthTexture=null;return this.samples=t.samples,this.multiview=t.multiview,this.useArrayDepthTexture=t.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},jn=class extends dh{constructor(t=1,e=1,n={}){super(t,e,n),this.isWebGLRenderTarget=!0}},Ha=class extends hn{constructor(t=null,e=1,n=1,r=1){
super(null),this.isDataArrayTexture=!0,this.image={data:t,width:e,height:n,depth:r},this.magFilter=Oe,this.minFilter=Oe,this.wrapR=ri,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(t){return super.copy(t),this.wrapR=t.wrapR,this}addLayerUpdate(t){this.layerUpdates.add(t)}clearLayerUpdates(){this.layerUpdates.clear()}};var fh=class extends hn{constructor(t=null,e=1,n=1,r=1){super(null),this.isData3DTexture=!0,this.image={data:t,width:e,height:n,depth:r},this.magFilter=Oe,this.minFilter=Oe,this.wrapR=ri,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(t){return super.copy(t),this.wrapR=t.wrapR,this}};var ie=class i{static{this.prototype.isMatrix4=!0}constructor(t,e,n,r,o,l,c,u,d,f,g,_,m,b,A,x){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],t!==void 0&&this.set(t,e,n,r,o,l,c,u,d,f,g,_,m,b,A,x)}set(t,e,n,r,o,l,c,u,d,f,g,_,m,b,A,x){let y=this.elements;return y[0]=t,y[4]=e,y[8]=n,y[12]=r,y[1]=o,y[5]=l,y[9]=c,y[13]=u,y[2]=d,y[6]=f,y[10]=g,y[14]=_,y[3]=m,y[7]=b,y[11]=A,y[15]=x,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new i().fromArray(this.elements)}copy(t){
let e=this.elements,n=t.elements;return e[0]=n[0],e[1]=n[1],e[2]=n[2],e[3]=n[3],e[4]=n[4],e[5]=n[5],e[6]=n[6],e[7]=n[7],e[8]=n[8],e[9]=n[9],e[10]=n[10],e[11]=n[11],e[12]=n[12],e[13]=n[13],e[14]=n[14],e[15]=n[15],this}copyPosition(t){let e=this.elements,n=t.elements;return e[12]=n[12],e[13]=n[13],e[14]=n[14],this}setFromMatrix3(t){let e=t.elements;return this.set(e[0],e[3],e[6],0,e[1],e[4],e[7],0,e[2],e[5],e[8],0,0,0,0,1),this}extractBasis(t,e,n){return this.determinantAffine()===0?(t.set(1,0,0),
e.set(0,1,0),n.set(0,0,1),this):(t.setFromMatrixColumn(this,0),e.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(t,e,n){return this.set(t.x,e.x,n.x,0,t.y,e.y,n.y,0,t.z,e.z,n.z,0,0,0,0,1),this}extractRotation(t){if(t.determinantAffine()===0)return this.identity();let e=this.elements,n=t.elements,r=1/ro.setFromMatrixColumn(t,0).length(),o=1/ro.setFromMatrixColumn(t,1).length(),l=1/ro.setFromMatrixColumn(t,2).length();return e[0]=n[0]*r,e[1]=n[1]*r,e[2]=n[2]*r,e[3]=0,e[4]=
n[4]*o,e[5]=n[5]*o,e[6]=n[6]*o,e[7]=0,e[8]=n[8]*l,e[9]=n[9]*l,e[10]=n[10]*l,e[11]=0,e[12]=0,e[13]=0,e[14]=0,e[15]=1,this}makeRotationFromEuler(t){let e=this.elements,n=t.x,r=t.y,o=t.z,l=Math.cos(n),c=Math.sin(n),u=Math.cos(r),d=Math.sin(r),f=Math.cos(o),g=Math.sin(o);if(t.order==="XYZ"){let _=l*f,m=l*g,b=c*f,A=c*g;e[0]=u*f,e[4]=-u*g,e[8]=d,e[1]=m+b*d,e[5]=_-A*d,e[9]=-c*u,e[2]=A-_*d,e[6]=b+m*d,e[10]=l*u}else if(t.order==="YXZ"){let _=u*f,m=u*g,b=d*f,A=d*g;e[0]=_+A*c,e[4]=b*c-m,e[8]=l*d,e[1]=l*g,e[5]=
l*f,e[9]=-c,e[2]=m*c-b,e[6]=A+_*c,e[10]=l*u}else if(t.order==="ZXY"){let _=u*f,m=u*g,b=d*f,A=d*g;e[0]=_-A*c,e[4]=-l*g,e[8]=b+m*c,e[1]=m+b*c,e[5]=l*f,e[9]=A-_*c,e[2]=-l*d,e[6]=c,e[10]=l*u}else if(t.order==="ZYX"){let _=l*f,m=l*g,b=c*f,A=c*g;e[0]=u*f,e[4]=b*d-m,e[8]=_*d+A,e[1]=u*g,e[5]=A*d+_,e[9]=m*d-b,e[2]=-d,e[6]=c*u,e[10]=l*u}else if(t.order==="YZX"){let _=l*u,m=l*d,b=c*u,A=c*d;e[0]=u*f,e[4]=A-_*g,e[8]=b*g+m,e[1]=g,e[5]=l*f,e[9]=-c*f,e[2]=-d*f,e[6]=m*g+b,e[10]=_-A*g}else if(t.order==="XZY"){let _=l*
u,m=l*d,b=c*u,A=c*d;e[0]=u*f,e[4]=-g,e[8]=d*f,e[1]=_*g+A,e[5]=l*f,e[9]=m*g-b,e[2]=b*g-m,e[6]=c*f,e[10]=A*g+_}return e[3]=0,e[7]=0,e[11]=0,e[12]=0,e[13]=0,e[14]=0,e[15]=1,this}makeRotationFromQuaternion(t){return this.compose(Cx,t,Rx)}lookAt(t,e,n){let r=this.elements;return Yn.subVectors(t,e),Yn.lengthSq()===0&&(Yn.z=1),Yn.normalize(),Bs.crossVectors(n,Yn),Bs.lengthSq()===0&&(Math.abs(n.z)===1?Yn.x+=1e-4:Yn.z+=1e-4,Yn.normalize(),Bs.crossVectors(n,Yn)),Bs.normalize(),Ec.crossVectors(Yn,Bs),r[0]=
Bs.x,r[4]=Ec.x,r[8]=Yn.x,r[1]=Bs.y,r[5]=Ec.y,r[9]=Yn.y,r[2]=Bs.z,r[6]=Ec.z,r[10]=Yn.z,this}multiply(t){return this.multiplyMatrices(this,t)}premultiply(t){return this.multiplyMatrices(t,this)}multiplyMatrices(t,e){let n=t.elements,r=e.elements,o=this.elements,l=n[0],c=n[4],u=n[8],d=n[12],f=n[1],g=n[5],_=n[9],m=n[13],b=n[2],A=n[6],x=n[10],y=n[14],C=n[3],D=n[7],P=n[11],O=n[15],I=r[0],S=r[4],R=r[8],z=r[12],U=r[1],W=r[5],Z=r[9],H=r[13],Y=r[2],it=r[6],$=r[10],nt=r[14],tt=r[3],et=r[7],ct=r[11],yt=r[15];
return o[0]=l*I+c*U+u*Y+d*tt,o[4]=l*S+c*W+u*it+d*et,o[8]=l*R+c*Z+u*$+d*ct,o[12]=l*z+c*H+u*nt+d*yt,o[1]=f*I+g*U+_*Y+m*tt,o[5]=f*S+g*W+_*it+m*et,o[9]=f*R+g*Z+_*$+m*ct,o[13]=f*z+g*H+_*nt+m*yt,o[2]=b*I+A*U+x*Y+y*tt,o[6]=b*S+A*W+x*it+y*et,o[10]=b*R+A*Z+x*$+y*ct,o[14]=b*z+A*H+x*nt+y*yt,o[3]=C*I+D*U+P*Y+O*tt,o[7]=C*S+D*W+P*it+O*et,o[11]=C*R+D*Z+P*$+O*ct,o[15]=C*z+D*H+P*nt+O*yt,this}multiplyScalar(t){let e=this.elements;return e[0]*=t,e[4]*=t,e[8]*=t,e[12]*=t,e[1]*=t,e[5]*=t,e[9]*=t,e[13]*=t,e[2]*=t,e[6]*=
t,e[10]*=t,e[14]*=t,e[3]*=t,e[7]*=t,e[11]*=t,e[15]*=t,this}determinant(){let t=this.elements,e=t[0],n=t[4],r=t[8],o=t[12],l=t[1],c=t[5],u=t[9],d=t[13],f=t[2],g=t[6],_=t[10],m=t[14],b=t[3],A=t[7],x=t[11],y=t[15],C=u*m-d*_,D=c*m-d*g,P=c*_-u*g,O=l*m-d*f,I=l*_-u*f,S=l*g-c*f;return e*(A*C-x*D+y*P)-n*(b*C-x*O+y*I)+r*(b*D-A*O+y*S)-o*(b*P-A*I+x*S)}determinantAffine(){let t=this.elements,e=t[0],n=t[4],r=t[8],o=t[1],l=t[5],c=t[9],u=t[2],d=t[6],f=t[10];return e*(l*f-c*d)-n*(o*f-c*u)+r*(o*d-l*u)}transpose(){
let t=this.elements,e;return e=t[1],t[1]=t[4],t[4]=e,e=t[2],t[2]=t[8],t[8]=e,e=t[6],t[6]=t[9],t[9]=e,e=t[3],t[3]=t[12],t[12]=e,e=t[7],t[7]=t[13],t[13]=e,e=t[11],t[11]=t[14],t[14]=e,this}setPosition(t,e,n){let r=this.elements;return t.isVector3?(r[12]=t.x,r[13]=t.y,r[14]=t.z):(r[12]=t,r[13]=e,r[14]=n),this}invert(){let t=this.elements,e=t[0],n=t[1],r=t[2],o=t[3],l=t[4],c=t[5],u=t[6],d=t[7],f=t[8],g=t[9],_=t[10],m=t[11],b=t[12],A=t[13],x=t[14],y=t[15],C=e*c-n*l,D=e*u-r*l,P=e*d-o*l,O=n*u-r*c,I=n*d-
o*c,S=r*d-o*u,R=f*A-g*b,z=f*x-_*b,U=f*y-m*b,W=g*x-_*A,Z=g*y-m*A,H=_*y-m*x,Y=C*H-D*Z+P*W+O*U-I*z+S*R;if(Y===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let it=1/Y;return t[0]=(c*H-u*Z+d*W)*it,t[1]=(r*Z-n*H-o*W)*it,t[2]=(A*S-x*I+y*O)*it,t[3]=(_*I-g*S-m*O)*it,t[4]=(u*U-l*H-d*z)*it,t[5]=(e*H-r*U+o*z)*it,t[6]=(x*P-b*S-y*D)*it,t[7]=(f*S-_*P+m*D)*it,t[8]=(l*Z-c*U+d*R)*it,t[9]=(n*U-e*Z-o*R)*it,t[10]=(b*I-A*P+y*C)*it,t[11]=(g*P-f*I-m*C)*it,t[12]=(c*z-l*W-u*R)*it,t[13]=(e*W-n*z+r*R)*it,t[14]=(A*D-b*
O-x*C)*it,t[15]=(f*O-g*D+_*C)*it,this}scale(t){let e=this.elements,n=t.x,r=t.y,o=t.z;return e[0]*=n,e[4]*=r,e[8]*=o,e[1]*=n,e[5]*=r,e[9]*=o,e[2]*=n,e[6]*=r,e[10]*=o,e[3]*=n,e[7]*=r,e[11]*=o,this}getMaxScaleOnAxis(){let t=this.elements,e=t[0]*t[0]+t[1]*t[1]+t[2]*t[2],n=t[4]*t[4]+t[5]*t[5]+t[6]*t[6],r=t[8]*t[8]+t[9]*t[9]+t[10]*t[10];return Math.sqrt(Math.max(e,n,r))}makeTranslation(t,e,n){return t.isVector3?this.set(1,0,0,t.x,0,1,0,t.y,0,0,1,t.z,0,0,0,1):this.set(1,0,0,t,0,1,0,e,0,0,1,n,0,0,0,1),this}makeRotationX(t){
let e=Math.cos(t),n=Math.sin(t);return this.set(1,0,0,0,0,e,-n,0,0,n,e,0,0,0,0,1),this}makeRotationY(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,0,n,0,0,1,0,0,-n,0,e,0,0,0,0,1),this}makeRotationZ(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,-n,0,0,n,e,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(t,e){let n=Math.cos(e),r=Math.sin(e),o=1-n,l=t.x,c=t.y,u=t.z,d=o*l,f=o*c;return this.set(d*l+n,d*c-r*u,d*u+r*c,0,d*c+r*u,f*c+n,f*u-r*l,0,d*u-r*c,f*u+r*l,o*u*u+n,0,0,0,0,1),this}makeScale(t,e,n){
return this.set(t,0,0,0,0,e,0,0,0,0,n,0,0,0,0,1),this}makeShear(t,e,n,r,o,l){return this.set(1,n,o,0,t,1,l,0,e,r,1,0,0,0,0,1),this}compose(t,e,n){let r=this.elements,o=e._x,l=e._y,c=e._z,u=e._w,d=o+o,f=l+l,g=c+c,_=o*d,m=o*f,b=o*g,A=l*f,x=l*g,y=c*g,C=u*d,D=u*f,P=u*g,O=n.x,I=n.y,S=n.z;return r[0]=(1-(A+y))*O,r[1]=(m+P)*O,r[2]=(b-D)*O,r[3]=0,r[4]=(m-P)*I,r[5]=(1-(_+y))*I,r[6]=(x+C)*I,r[7]=0,r[8]=(b+D)*S,r[9]=(x-C)*S,r[10]=(1-(_+A))*S,r[11]=0,r[12]=t.x,r[13]=t.y,r[14]=t.z,r[15]=1,this}decompose(t,e,n){
let r=this.elements;t.x=r[12],t.y=r[13],t.z=r[14];let o=this.determinantAffine();if(o===0)return n.set(1,1,1),e.identity(),this;let l=ro.set(r[0],r[1],r[2]).length(),c=ro.set(r[4],r[5],r[6]).length(),u=ro.set(r[8],r[9],r[10]).length();o<0&&(l=-l),vi.copy(this);let d=1/l,f=1/c,g=1/u;return vi.elements[0]*=d,vi.elements[1]*=d,vi.elements[2]*=d,vi.elements[4]*=f,vi.elements[5]*=f,vi.elements[6]*=f,vi.elements[8]*=g,vi.elements[9]*=g,vi.elements[10]*=g,e.setFromRotationMatrix(vi),n.x=l,n.y=c,n.z=u,this}makePerspective(t,e,n,r,o,l,c=oi,u=!1){
let d=this.elements,f=2*o/(e-t),g=2*o/(n-r),_=(e+t)/(e-t),m=(n+r)/(n-r),b,A;if(u)b=o/(l-o),A=l*o/(l-o);else if(c===oi)b=-(l+o)/(l-o),A=-2*l*o/(l-o);else if(c===bo)b=-l/(l-o),A=-l*o/(l-o);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+c);return d[0]=f,d[4]=0,d[8]=_,d[12]=0,d[1]=0,d[5]=g,d[9]=m,d[13]=0,d[2]=0,d[6]=0,d[10]=b,d[14]=A,d[3]=0,d[7]=0,d[11]=-1,d[15]=0,this}makeOrthographic(t,e,n,r,o,l,c=oi,u=!1){let d=this.elements,f=2/(e-t),g=2/(n-r),_=-(e+t)/(e-t),
m=-(n+r)/(n-r),b,A;if(u)b=1/(l-o),A=l/(l-o);else if(c===oi)b=-2/(l-o),A=-(l+o)/(l-o);else if(c===bo)b=-1/(l-o),A=-o/(l-o);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+c);return d[0]=f,d[4]=0,d[8]=0,d[12]=_,d[1]=0,d[5]=g,d[9]=0,d[13]=m,d[2]=0,d[6]=0,d[10]=b,d[14]=A,d[3]=0,d[7]=0,d[11]=0,d[15]=1,this}equals(t){let e=this.elements,n=t.elements;for(let r=0;r<16;r++)if(e[r]!==n[r])return!1;return!0}fromArray(t,e=0){for(let n=0;n<16;n++)this.elements[n]=t[n+e];return this}toArray(t=[],e=0){
let n=this.elements;return t[e]=n[0],t[e+1]=n[1],t[e+2]=n[2],t[e+3]=n[3],t[e+4]=n[4],t[e+5]=n[5],t[e+6]=n[6],t[e+7]=n[7],t[e+8]=n[8],t[e+9]=n[9],t[e+10]=n[10],t[e+11]=n[11],t[e+12]=n[12],t[e+13]=n[13],t[e+14]=n[14],t[e+15]=n[15],t}},ro=new X,vi=new ie,Cx=new X(0,0,0),Rx=new X(1,1,1),Bs=new X,Ec=new X,Yn=new X,k_=new ie,z_=new vn,ps=class i{constructor(t=0,e=0,n=0,r=i.DEFAULT_ORDER){this.isEuler=!0,this._x=t,this._y=e,this._z=n,this._order=r}get x(){return this._x}set x(t){this._x=t,this._onChangeCallback()}get y(){
return this._y}set y(t){this._y=t,this._onChangeCallback()}get z(){return this._z}set z(t){this._z=t,this._onChangeCallback()}get order(){return this._order}set order(t){this._order=t,this._onChangeCallback()}set(t,e,n,r=this._order){return this._x=t,this._y=e,this._z=n,this._order=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(t){return this._x=t._x,this._y=t._y,this._z=t._z,this._order=t._order,this._onChangeCallback(),this}setFromRotationMatrix(t,e=this.
_order,n=!0){let r=t.elements,o=r[0],l=r[4],c=r[8],u=r[1],d=r[5],f=r[9],g=r[2],_=r[6],m=r[10];switch(e){case"XYZ":this._y=Math.asin(oe(c,-1,1)),Math.abs(c)<.9999999?(this._x=Math.atan2(-f,m),this._z=Math.atan2(-l,o)):(this._x=Math.atan2(_,d),this._z=0);break;case"YXZ":this._x=Math.asin(-oe(f,-1,1)),Math.abs(f)<.9999999?(this._y=Math.atan2(c,m),this._z=Math.atan2(u,d)):(this._y=Math.atan2(-g,o),this._z=0);break;case"ZXY":this._x=Math.asin(oe(_,-1,1)),Math.abs(_)<.9999999?(this._y=Math.atan2(-g,m),
this._z=Math.atan2(-l,d)):(this._y=0,this._z=Math.atan2(u,o));break;case"ZYX":this._y=Math.asin(-oe(g,-1,1)),Math.abs(g)<.9999999?(this._x=Math.atan2(_,m),this._z=Math.atan2(u,o)):(this._x=0,this._z=Math.atan2(-l,d));break;case"YZX":this._z=Math.asin(oe(u,-1,1)),Math.abs(u)<.9999999?(this._x=Math.atan2(-f,d),this._y=Math.atan2(-g,o)):(this._x=0,this._y=Math.atan2(c,m));break;case"XZY":this._z=Math.asin(-oe(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(_,d),this._y=Math.atan2(c,o)):(this._x=Math.
atan2(-f,m),this._y=0);break;default:Ht("Euler: .setFromRotationMatrix() encountered an unknown order: "+e)}return this._order=e,n===!0&&this._onChangeCallback(),this}setFromQuaternion(t,e,n){return k_.makeRotationFromQuaternion(t),this.setFromRotationMatrix(k_,e,n)}setFromVector3(t,e=this._order){return this.set(t.x,t.y,t.z,e)}reorder(t){return z_.setFromEuler(this),this.setFromQuaternion(z_,t)}equals(t){return t._x===this._x&&t._y===this._y&&t._z===this._z&&t._order===this._order}fromArray(t){
return this._x=t[0],this._y=t[1],this._z=t[2],t[3]!==void 0&&(this._order=t[3]),this._onChangeCallback(),this}toArray(t=[],e=0){return t[e]=this._x,t[e+1]=this._y,t[e+2]=this._z,t[e+3]=this._order,t}_onChange(t){return this._onChangeCallback=t,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};ps.DEFAULT_ORDER="XYZ";var Eo=class{constructor(){this.mask=1}set(t){this.mask=(1<<t|0)>>>0}enable(t){this.mask|=1<<t|0}enableAll(){this.mask=-1}toggle(t){
this.mask^=1<<t|0}disable(t){this.mask&=~(1<<t|0)}disableAll(){this.mask=0}test(t){return(this.mask&t.mask)!==0}isEnabled(t){return(this.mask&(1<<t|0))!==0}},Px=0,H_=new X,oo=new vn,as=new ie,Ac=new X,Aa=new X,Lx=new X,Ix=new vn,V_=new X(1,0,0),G_=new X(0,1,0),W_=new X(0,0,1),X_={type:"added"},Nx={type:"removed"},ao={type:"childadded",child:null},Ld={type:"childremoved",child:null},Id=!0,Nd=!0,We=class i extends bi{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:Px++}),
this.uuid=Xi(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=i.DEFAULT_UP.clone();let t=new X,e=new ps,n=new vn,r=new X(1,1,1);function o(){n.setFromEuler(e,!1)}function l(){e.setFromQuaternion(n,void 0,!1)}e._onChange(o),n._onChange(l),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:t},rotation:{configurable:!0,enumerable:!0,value:e},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:r},modelViewMatrix:{
value:new ie},normalMatrix:{value:new te}}),this.matrix=new ie,this.matrixWorld=new ie,this.matrixAutoUpdate=Id,this.matrixWorldAutoUpdate=Nd,this.matrixWorldNeedsUpdate=!1,this.layers=new Eo,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(t){
this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(t),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(t){return this.quaternion.premultiply(t),this}setRotationFromAxisAngle(t,e){this.quaternion.setFromAxisAngle(t,e)}setRotationFromEuler(t){this.quaternion.setFromEuler(t,!0)}setRotationFromMatrix(t){this.quaternion.setFromRotationMatrix(t)}setRotationFromQuaternion(t){
this.quaternion.copy(t)}rotateOnAxis(t,e){return oo.setFromAxisAngle(t,e),this.quaternion.multiply(oo),this}rotateOnWorldAxis(t,e){return oo.setFromAxisAngle(t,e),this.quaternion.premultiply(oo),this}rotateX(t){return this.rotateOnAxis(V_,t)}rotateY(t){return this.rotateOnAxis(G_,t)}rotateZ(t){return this.rotateOnAxis(W_,t)}translateOnAxis(t,e){return H_.copy(t).applyQuaternion(this.quaternion),this.position.add(H_.multiplyScalar(e)),this}translateX(t){return this.translateOnAxis(V_,t)}translateY(t){
return this.translateOnAxis(G_,t)}translateZ(t){return this.translateOnAxis(W_,t)}localToWorld(t){return this.updateWorldMatrix(!0,!1),t.applyMatrix4(this.matrixWorld)}worldToLocal(t){return this.updateWorldMatrix(!0,!1),t.applyMatrix4(as.copy(this.matrixWorld).invert())}lookAt(t,e,n){t.isVector3?Ac.copy(t):Ac.set(t,e,n);let r=this.parent;this.updateWorldMatrix(!0,!1),Aa.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?as.lookAt(Aa,Ac,this.up):as.lookAt(Ac,Aa,this.up),this.quaternion.
setFromRotationMatrix(as),r&&(as.extractRotation(r.matrixWorld),oo.setFromRotationMatrix(as),this.quaternion.premultiply(oo.invert()))}add(t){if(arguments.length>1){for(let e=0;e<arguments.length;e++)this.add(arguments[e]);return this}return t===this?(Yt("Object3D.add: object can't be added as a child of itself.",t),this):(t&&t.isObject3D?(t.removeFromParent(),t.parent=this,this.children.push(t),t.dispatchEvent(X_),ao.child=t,this.dispatchEvent(ao),ao.child=null):Yt("Object3D.add: object not an \
instance of THREE.Object3D.",t),this)}remove(t){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let e=this.children.indexOf(t);return e!==-1&&(t.parent=null,this.children.splice(e,1),t.dispatchEvent(Nx),Ld.child=t,this.dispatchEvent(Ld),Ld.child=null),this}removeFromParent(){let t=this.parent;return t!==null&&t.remove(this),this}clear(){return this.remove(...this.children)}attach(t){return this.updateWorldMatrix(!0,!1),as.copy(this.matrixWorld).invert(),
t.parent!==null&&(t.parent.updateWorldMatrix(!0,!1),as.multiply(t.parent.matrixWorld)),t.applyMatrix4(as),t.removeFromParent(),t.parent=this,this.children.push(t),t.updateWorldMatrix(!1,!0),t.dispatchEvent(X_),ao.child=t,this.dispatchEvent(ao),ao.child=null,this}getObjectById(t){return this.getObjectByProperty("id",t)}getObjectByName(t){return this.getObjectByProperty("name",t)}getObjectByProperty(t,e){if(this[t]===e)return this;for(let n=0,r=this.children.length;n<r;n++){let l=this.children[n].
getObjectByProperty(t,e);if(l!==void 0)return l}}getObjectsByProperty(t,e,n=[]){this[t]===e&&n.push(this);let r=this.children;for(let o=0,l=r.length;o<l;o++)r[o].getObjectsByProperty(t,e,n);return n}getWorldPosition(t){return this.updateWorldMatrix(!0,!1),t.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(t){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Aa,t,Lx),t}getWorldScale(t){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Aa,Ix,t),t}getWorldDirection(t){
this.updateWorldMatrix(!0,!1);let e=this.matrixWorld.elements;return t.set(e[8],e[9],e[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(t){t(this);let e=this.children;for(let n=0,r=e.length;n<r;n++)e[n].traverse(t)}traverseVisible(t){if(this.visible===!1)return;t(this);let e=this.children;for(let n=0,r=e.length;n<r;n++)e[n].traverseVisible(t)}traverseAncestors(t){let e=this.parent;e!==null&&(t(e),e.traverseAncestors(t))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,
this.scale);let t=this.pivot;if(t!==null){let e=t.x,n=t.y,r=t.z,o=this.matrix.elements;o[12]+=e-o[0]*e-o[4]*n-o[8]*r,o[13]+=n-o[1]*e-o[5]*n-o[9]*r,o[14]+=r-o[2]*e-o[6]*n-o[10]*r}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(t){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||t)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,t=
!0);let e=this.children;for(let n=0,r=e.length;n<r;n++)e[n].updateMatrixWorld(t)}updateWorldMatrix(t,e,n=!1){let r=this.parent;if(t===!0&&r!==null&&r.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),e===!0){let o=this.children;for(let l=0,
c=o.length;l<c;l++)o[l].updateWorldMatrix(!1,!0,n)}return n}toJSON(t){let e=t===void 0||typeof t=="string",n={};e&&(t={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let r={};r.uuid=this.uuid,r.type=this.type,r.name=this.name,r.castShadow=this.castShadow,r.receiveShadow=this.receiveShadow,r.visible=this.visible,r.frustumCulled=this.frustumCulled,r.renderOrder=this.renderOrder,r.static=
this.static,r.matrixAutoUpdate=this.matrixAutoUpdate,r.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(r.userData=this.userData),r.layers=this.layers.mask,r.matrix=this.matrix.toArray(),r.up=this.up.toArray(),this.pivot!==null&&(r.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(r.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(r.morphTargetInfluences=this.morphTargetInfluences.slice()),
this.isMesh&&(r.count=this.count),this.isInstancedMesh&&(r.type="InstancedMesh",r.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(r.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(r.morphTexture=this.morphTexture.toJSON(t))),this.isBatchedMesh&&(r.type="BatchedMesh",r.perObjectFrustumCulled=this.perObjectFrustumCulled,r.sortObjects=this.sortObjects,r.drawRanges=this._drawRanges,r.reservedRanges=this._reservedRanges,r.geometryInfo=this._geometryInfo.map(
c=>({...c,boundingBox:c.boundingBox?c.boundingBox.toJSON():void 0,boundingSphere:c.boundingSphere?c.boundingSphere.toJSON():void 0})),r.instanceInfo=this._instanceInfo.map(c=>({...c})),r.availableInstanceIds=this._availableInstanceIds.slice(),r.availableGeometryIds=this._availableGeometryIds.slice(),r.nextIndexStart=this._nextIndexStart,r.nextVertexStart=this._nextVertexStart,r.geometryCount=this._geometryCount,r.maxInstanceCount=this._maxInstanceCount,r.maxVertexCount=this._maxVertexCount,r.maxIndexCount=
this._maxIndexCount,r.geometryInitialized=this._geometryInitialized,r.matricesTexture=this._matricesTexture.toJSON(t),r.indirectTexture=this._indirectTexture.toJSON(t),this._colorsTexture!==null&&(r.colorsTexture=this._colorsTexture.toJSON(t)),this.boundingSphere!==null&&(r.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(r.boundingBox=this.boundingBox.toJSON()));function o(c,u){return c[u.uuid]===void 0&&(c[u.uuid]=u.toJSON(t)),u.uuid}if(this.isScene)this.background&&(this.
background.isColor?r.background=this.background.toJSON():this.background.isTexture&&(r.background=this.background.toJSON(t).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(r.environment=this.environment.toJSON(t).uuid);else if(this.isMesh||this.isLine||this.isPoints){r.geometry=o(t.geometries,this.geometry);let c=this.geometry.parameters;if(c!==void 0&&c.shapes!==void 0){let u=c.shapes;if(Array.isArray(u))for(let d=0,f=u.length;d<f;d++){let g=u[d];
o(t.shapes,g)}else o(t.shapes,u)}}if(this.isSkinnedMesh&&(r.bindMode=this.bindMode,r.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(o(t.skeletons,this.skeleton),r.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let c=[];for(let u=0,d=this.material.length;u<d;u++)c.push(o(t.materials,this.material[u]));r.material=c}else r.material=o(t.materials,this.material);if(this.children.length>0){r.children=[];for(let c=0;c<this.children.length;c++)r.children.
push(this.children[c].toJSON(t).object)}if(this.animations.length>0){r.animations=[];for(let c=0;c<this.animations.length;c++){let u=this.animations[c];r.animations.push(o(t.animations,u))}}if(e){let c=l(t.geometries),u=l(t.materials),d=l(t.textures),f=l(t.images),g=l(t.shapes),_=l(t.skeletons),m=l(t.animations),b=l(t.nodes);c.length>0&&(n.geometries=c),u.length>0&&(n.materials=u),d.length>0&&(n.textures=d),f.length>0&&(n.images=f),g.length>0&&(n.shapes=g),_.length>0&&(n.skeletons=_),m.length>0&&
(n.animations=m),b.length>0&&(n.nodes=b)}return n.object=r,n;function l(c){let u=[];for(let d in c){let f=c[d];delete f.metadata,u.push(f)}return u}}clone(t){return new this.constructor().copy(this,t)}copy(t,e=!0){if(this.name=t.name,this.up.copy(t.up),this.position.copy(t.position),this.rotation.order=t.rotation.order,this.quaternion.copy(t.quaternion),this.scale.copy(t.scale),this.pivot=t.pivot!==null?t.pivot.clone():null,this.matrix.copy(t.matrix),this.matrixWorld.copy(t.matrixWorld),this.matrixAutoUpdate=
t.matrixAutoUpdate,this.matrixWorldAutoUpdate=t.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=t.matrixWorldNeedsUpdate,this.layers.mask=t.layers.mask,this.visible=t.visible,this.castShadow=t.castShadow,this.receiveShadow=t.receiveShadow,this.frustumCulled=t.frustumCulled,this.renderOrder=t.renderOrder,this.static=t.static,this.animations=t.animations.slice(),this.userData=JSON.parse(JSON.stringify(t.userData)),e===!0)for(let n=0;n<t.children.length;n++){let r=t.children[n];this.add(r.clone())}
return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return ai('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Id}static set DEFAULT_MATRIX_AUTO_UPDATE(t){ai('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Id=t}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return ai('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set \
"matrixWorldAutoUpdate" per object instead.'),Nd}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(t){ai('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Nd=t}};We.DEFAULT_UP=new X(0,1,0);var Jn=class extends We{constructor(){super(),this.isGroup=!0,this.type="Group"}},Dx={type:"move"},Ao=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new Jn,this._hand.matrixAutoUpdate=
!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new Jn,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new X,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new X),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new Jn,this._grip.matrixAutoUpdate=!1,this._grip.
visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new X,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new X,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(t){return this._targetRay!==null&&this._targetRay.dispatchEvent(t),this._grip!==null&&this._grip.dispatchEvent(t),this._hand!==null&&this._hand.dispatchEvent(t),this}connect(t){if(t&&t.hand){let e=this._hand;if(e)for(let n of t.hand.values())this._getHandJoint(e,n)}return this.dispatchEvent({type:"connec\
ted",data:t}),this}disconnect(t){return this.dispatchEvent({type:"disconnected",data:t}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(t,e,n){let r=null,o=null,l=null,c=this._targetRay,u=this._grip,d=this._hand;if(t&&e.session.visibilityState!=="visible-blurred"){if(d&&t.hand){l=!0;for(let A of t.hand.values()){let x=e.getJointPose(A,n),y=this._getHandJoint(d,A);x!==null&&(y.matrix.fromArray(
x.transform.matrix),y.matrix.decompose(y.position,y.quaternion,y.scale),y.matrixWorldNeedsUpdate=!0,y.jointRadius=x.radius),y.visible=x!==null}let f=d.joints["index-finger-tip"],g=d.joints["thumb-tip"],_=f.position.distanceTo(g.position),m=.02,b=.005;d.inputState.pinching&&_>m+b?(d.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:t.handedness,target:this})):!d.inputState.pinching&&_<=m-b&&(d.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:t.handedness,
target:this}))}else u!==null&&t.gripSpace&&(o=e.getPose(t.gripSpace,n),o!==null&&(u.matrix.fromArray(o.transform.matrix),u.matrix.decompose(u.position,u.quaternion,u.scale),u.matrixWorldNeedsUpdate=!0,o.linearVelocity?(u.hasLinearVelocity=!0,u.linearVelocity.copy(o.linearVelocity)):u.hasLinearVelocity=!1,o.angularVelocity?(u.hasAngularVelocity=!0,u.angularVelocity.copy(o.angularVelocity)):u.hasAngularVelocity=!1,u.eventsEnabled&&u.dispatchEvent({type:"gripUpdated",data:t,target:this})));c!==null&&
(r=e.getPose(t.targetRaySpace,n),r===null&&o!==null&&(r=o),r!==null&&(c.matrix.fromArray(r.transform.matrix),c.matrix.decompose(c.position,c.quaternion,c.scale),c.matrixWorldNeedsUpdate=!0,r.linearVelocity?(c.hasLinearVelocity=!0,c.linearVelocity.copy(r.linearVelocity)):c.hasLinearVelocity=!1,r.angularVelocity?(c.hasAngularVelocity=!0,c.angularVelocity.copy(r.angularVelocity)):c.hasAngularVelocity=!1,this.dispatchEvent(Dx)))}return c!==null&&(c.visible=r!==null),u!==null&&(u.visible=o!==null),d!==
null&&(d.visible=l!==null),this}_getHandJoint(t,e){if(t.joints[e.jointName]===void 0){let n=new Jn;n.matrixAutoUpdate=!1,n.visible=!1,t.joints[e.jointName]=n,t.add(n)}return t.joints[e.jointName]}},lv={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,
cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,
firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,
lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,
mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,
seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},yi={h:0,s:0,l:0},Sr={h:0,s:0,l:0};function Dd(i,t,e){return e<0&&(e+=1),e>1&&(e-=1),e<1/6?i+(t-i)*6*e:e<1/2?t:e<2/3?i+(t-i)*6*(2/3-e):i}var Kt=class{constructor(t,e,n){
return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(t,e,n)}set(t,e,n){if(e===void 0&&n===void 0){let r=t;r&&r.isColor?this.copy(r):typeof r=="number"?this.setHex(r):typeof r=="string"&&this.setStyle(r)}else this.setRGB(t,e,n);return this}setScalar(t){return this.r=t,this.g=t,this.b=t,this}setHex(t,e=en){return t=Math.floor(t),this.r=(t>>16&255)/255,this.g=(t>>8&255)/255,this.b=(t&255)/255,ce.colorSpaceToWorking(this,e),this}setRGB(t,e,n,r=ce.workingColorSpace){return this.r=t,this.g=e,this.
b=n,ce.colorSpaceToWorking(this,r),this}setHSL(t,e,n,r=ce.workingColorSpace){if(t=zf(t,1),e=oe(e,0,1),n=oe(n,0,1),e===0)this.r=this.g=this.b=n;else{let o=n<=.5?n*(1+e):n+e-n*e,l=2*n-o;this.r=Dd(l,o,t+1/3),this.g=Dd(l,o,t),this.b=Dd(l,o,t-1/3)}return ce.colorSpaceToWorking(this,r),this}setStyle(t,e=en){function n(o){o!==void 0&&parseFloat(o)<1&&Ht("Color: Alpha component of "+t+" will be ignored.")}let r;if(r=/^(\w+)\(([^\)]*)\)/.exec(t)){let o,l=r[1],c=r[2];switch(l){case"rgb":case"rgba":if(o=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.
exec(c))return n(o[4]),this.setRGB(Math.min(255,parseInt(o[1],10))/255,Math.min(255,parseInt(o[2],10))/255,Math.min(255,parseInt(o[3],10))/255,e);if(o=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(c))return n(o[4]),this.setRGB(Math.min(100,parseFloat(o[1]))/100,Math.min(100,parseFloat(o[2]))/100,Math.min(100,parseFloat(o[3]))/100,e);break;case"hsl":case"hsla":if(o=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.
exec(c))return n(o[4]),this.setHSL(parseFloat(o[1])/360,parseFloat(o[2])/100,parseFloat(o[3])/100,e);break;default:Ht("Color: Unknown color model "+t)}}else if(r=/^\#([A-Fa-f\d]+)$/.exec(t)){let o=r[1],l=o.length;if(l===3)return this.setRGB(parseInt(o.charAt(0),16)/15,parseInt(o.charAt(1),16)/15,parseInt(o.charAt(2),16)/15,e);if(l===6)return this.setHex(parseInt(o,16),e);Ht("Color: Invalid hex color "+t)}else if(t&&t.length>0)return this.setColorName(t,e);return this}setColorName(t,e=en){let n=lv[t.
toLowerCase()];return n!==void 0?this.setHex(n,e):Ht("Color: Unknown color "+t),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(t){return this.r=t.r,this.g=t.g,this.b=t.b,this}copySRGBToLinear(t){return this.r=fs(t.r),this.g=fs(t.g),this.b=fs(t.b),this}copyLinearToSRGB(t){return this.r=yo(t.r),this.g=yo(t.g),this.b=yo(t.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(t=en){return ce.workingToColorSpace(
gn.copy(this),t),Math.round(oe(gn.r*255,0,255))*65536+Math.round(oe(gn.g*255,0,255))*256+Math.round(oe(gn.b*255,0,255))}getHexString(t=en){return("000000"+this.getHex(t).toString(16)).slice(-6)}getHSL(t,e=ce.workingColorSpace){ce.workingToColorSpace(gn.copy(this),e);let n=gn.r,r=gn.g,o=gn.b,l=Math.max(n,r,o),c=Math.min(n,r,o),u,d,f=(c+l)/2;if(c===l)u=0,d=0;else{let g=l-c;switch(d=f<=.5?g/(l+c):g/(2-l-c),l){case n:u=(r-o)/g+(r<o?6:0);break;case r:u=(o-n)/g+2;break;case o:u=(n-r)/g+4;break}u/=6}return t.
h=u,t.s=d,t.l=f,t}getRGB(t,e=ce.workingColorSpace){return ce.workingToColorSpace(gn.copy(this),e),t.r=gn.r,t.g=gn.g,t.b=gn.b,t}getStyle(t=en){ce.workingToColorSpace(gn.copy(this),t);let e=gn.r,n=gn.g,r=gn.b;return t!==en?`color(${t} ${e.toFixed(3)} ${n.toFixed(3)} ${r.toFixed(3)})`:`rgb(${Math.round(e*255)},${Math.round(n*255)},${Math.round(r*255)})`}offsetHSL(t,e,n){return this.getHSL(yi),this.setHSL(yi.h+t,yi.s+e,yi.l+n)}add(t){return this.r+=t.r,this.g+=t.g,this.b+=t.b,this}addColors(t,e){return this.
r=t.r+e.r,this.g=t.g+e.g,this.b=t.b+e.b,this}addScalar(t){return this.r+=t,this.g+=t,this.b+=t,this}sub(t){return this.r=Math.max(0,this.r-t.r),this.g=Math.max(0,this.g-t.g),this.b=Math.max(0,this.b-t.b),this}multiply(t){return this.r*=t.r,this.g*=t.g,this.b*=t.b,this}multiplyScalar(t){return this.r*=t,this.g*=t,this.b*=t,this}lerp(t,e){return this.r+=(t.r-this.r)*e,this.g+=(t.g-this.g)*e,this.b+=(t.b-this.b)*e,this}lerpColors(t,e,n){return this.r=t.r+(e.r-t.r)*n,this.g=t.g+(e.g-t.g)*n,this.b=t.
b+(e.b-t.b)*n,this}lerpHSL(t,e){this.getHSL(yi),t.getHSL(Sr),yi.s===0&&(yi.h=Sr.h),Sr.s===0&&(Sr.h=yi.h);let n=Ba(yi.h,Sr.h,e),r=Ba(yi.s,Sr.s,e),o=Ba(yi.l,Sr.l,e);return this.setHSL(n,r,o),this}setFromVector3(t){return this.r=t.x,this.g=t.y,this.b=t.z,this}applyMatrix3(t){let e=this.r,n=this.g,r=this.b,o=t.elements;return this.r=o[0]*e+o[3]*n+o[6]*r,this.g=o[1]*e+o[4]*n+o[7]*r,this.b=o[2]*e+o[5]*n+o[8]*r,this}equals(t){return t.r===this.r&&t.g===this.g&&t.b===this.b}fromArray(t,e=0){return this.
r=t[e],this.g=t[e+1],this.b=t[e+2],this}toArray(t=[],e=0){return t[e]=this.r,t[e+1]=this.g,t[e+2]=this.b,t}fromBufferAttribute(t,e){return this.r=t.getX(e),this.g=t.getY(e),this.b=t.getZ(e),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},gn=new Kt;Kt.NAMES=lv;var Va=class extends We{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new ps,this.environmentIntensity=1,this.environmentRotation=new ps,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(t,e){return super.copy(t,e),this.background=t.background!==null?t.background.clone():
null,this.environment=t.environment!==null?t.environment.clone():null,this.fog=t.fog!==null?t.fog.clone():null,this.backgroundBlurriness=t.backgroundBlurriness,this.backgroundIntensity=t.backgroundIntensity,this.backgroundRotation.copy(t.backgroundRotation),this.environmentIntensity=t.environmentIntensity,this.environmentRotation.copy(t.environmentRotation),this.overrideMaterial=t.overrideMaterial!==null?t.overrideMaterial.clone():null,this.matrixAutoUpdate=t.matrixAutoUpdate,this}toJSON(t){let e=super.
toJSON(t);return this.fog!==null&&(e.object.fog=this.fog.toJSON()),e.object.backgroundBlurriness=this.backgroundBlurriness,e.object.backgroundIntensity=this.backgroundIntensity,e.object.backgroundRotation=this.backgroundRotation.toArray(),e.object.environmentIntensity=this.environmentIntensity,e.object.environmentRotation=this.environmentRotation.toArray(),e}},xi=new X,ls=new X,Od=new X,cs=new X,lo=new X,co=new X,Z_=new X,Ud=new X,Fd=new X,Bd=new X,kd=new ve,zd=new ve,Hd=new ve,Ga=class i{constructor(t=new X,e=new X,n=new X){
this.a=t,this.b=e,this.c=n}static getNormal(t,e,n,r){r.subVectors(n,e),xi.subVectors(t,e),r.cross(xi);let o=r.lengthSq();return o>0?r.multiplyScalar(1/Math.sqrt(o)):r.set(0,0,0)}static getBarycoord(t,e,n,r,o){xi.subVectors(r,e),ls.subVectors(n,e),Od.subVectors(t,e);let l=xi.dot(xi),c=xi.dot(ls),u=xi.dot(Od),d=ls.dot(ls),f=ls.dot(Od),g=l*d-c*c;if(g===0)return o.set(0,0,0),null;let _=1/g,m=(d*u-c*f)*_,b=(l*f-c*u)*_;return o.set(1-m-b,b,m)}static containsPoint(t,e,n,r){return this.getBarycoord(t,e,
n,r,cs)===null?!1:cs.x>=0&&cs.y>=0&&cs.x+cs.y<=1}static getInterpolation(t,e,n,r,o,l,c,u){return this.getBarycoord(t,e,n,r,cs)===null?(u.x=0,u.y=0,"z"in u&&(u.z=0),"w"in u&&(u.w=0),null):(u.setScalar(0),u.addScaledVector(o,cs.x),u.addScaledVector(l,cs.y),u.addScaledVector(c,cs.z),u)}static getInterpolatedAttribute(t,e,n,r,o,l){return kd.setScalar(0),zd.setScalar(0),Hd.setScalar(0),kd.fromBufferAttribute(t,e),zd.fromBufferAttribute(t,n),Hd.fromBufferAttribute(t,r),l.setScalar(0),l.addScaledVector(
kd,o.x),l.addScaledVector(zd,o.y),l.addScaledVector(Hd,o.z),l}static isFrontFacing(t,e,n,r){return xi.subVectors(n,e),ls.subVectors(t,e),xi.cross(ls).dot(r)<0}set(t,e,n){return this.a.copy(t),this.b.copy(e),this.c.copy(n),this}setFromPointsAndIndices(t,e,n,r){return this.a.copy(t[e]),this.b.copy(t[n]),this.c.copy(t[r]),this}setFromAttributeAndIndices(t,e,n,r){return this.a.fromBufferAttribute(t,e),this.b.fromBufferAttribute(t,n),this.c.fromBufferAttribute(t,r),this}clone(){return new this.constructor().
copy(this)}copy(t){return this.a.copy(t.a),this.b.copy(t.b),this.c.copy(t.c),this}getArea(){return xi.subVectors(this.c,this.b),ls.subVectors(this.a,this.b),xi.cross(ls).length()*.5}getMidpoint(t){return t.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(t){return i.getNormal(this.a,this.b,this.c,t)}getPlane(t){return t.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(t,e){return i.getBarycoord(t,this.a,this.b,this.c,e)}getInterpolation(t,e,n,r,o){return i.getInterpolation(
t,this.a,this.b,this.c,e,n,r,o)}containsPoint(t){return i.containsPoint(t,this.a,this.b,this.c)}isFrontFacing(t){return i.isFrontFacing(this.a,this.b,this.c,t)}intersectsBox(t){return t.intersectsTriangle(this)}closestPointToPoint(t,e){let n=this.a,r=this.b,o=this.c,l,c;lo.subVectors(r,n),co.subVectors(o,n),Ud.subVectors(t,n);let u=lo.dot(Ud),d=co.dot(Ud);if(u<=0&&d<=0)return e.copy(n);Fd.subVectors(t,r);let f=lo.dot(Fd),g=co.dot(Fd);if(f>=0&&g<=f)return e.copy(r);let _=u*g-f*d;if(_<=0&&u>=0&&f<=
0&&u-f>0)return l=u/(u-f),e.copy(n).addScaledVector(lo,l);Bd.subVectors(t,o);let m=lo.dot(Bd),b=co.dot(Bd);if(b>=0&&m<=b)return e.copy(o);let A=m*d-u*b;if(A<=0&&d>=0&&b<=0)return c=d/(d-b),e.copy(n).addScaledVector(co,c);let x=f*b-m*g;if(x<=0&&g-f>=0&&m-b>=0)return Z_.subVectors(o,r),c=(g-f)/(g-f+(m-b)),e.copy(r).addScaledVector(Z_,c);let y=1/(x+A+_);return l=A*y,c=_*y,e.copy(n).addScaledVector(lo,l).addScaledVector(co,c)}equals(t){return t.a.equals(this.a)&&t.b.equals(this.b)&&t.c.equals(this.c)}},
En=class{constructor(t=new X(1/0,1/0,1/0),e=new X(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=t,this.max=e}set(t,e){return this.min.copy(t),this.max.copy(e),this}setFromArray(t){this.makeEmpty();for(let e=0,n=t.length;e<n;e+=3)this.expandByPoint(Si.fromArray(t,e));return this}setFromBufferAttribute(t){this.makeEmpty();for(let e=0,n=t.count;e<n;e++)this.expandByPoint(Si.fromBufferAttribute(t,e));return this}setFromPoints(t){this.makeEmpty();for(let e=0,n=t.length;e<n;e++)this.expandByPoint(t[e]);return this}setFromCenterAndSize(t,e){
let n=Si.copy(e).multiplyScalar(.5);return this.min.copy(t).sub(n),this.max.copy(t).add(n),this}setFromObject(t,e=!1){return this.makeEmpty(),this.expandByObject(t,e)}clone(){return new this.constructor().copy(this)}copy(t){return this.min.copy(t.min),this.max.copy(t.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(t){return this.isEmpty()?t.set(
0,0,0):t.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(t){return this.isEmpty()?t.set(0,0,0):t.subVectors(this.max,this.min)}expandByPoint(t){return this.min.min(t),this.max.max(t),this}expandByVector(t){return this.min.sub(t),this.max.add(t),this}expandByScalar(t){return this.min.addScalar(-t),this.max.addScalar(t),this}expandByObject(t,e=!1){t.updateWorldMatrix(!1,!1);let n=t.geometry;if(n!==void 0){let o=n.getAttribute("position");if(e===!0&&o!==void 0&&t.isInstancedMesh!==!0&&t.isBatchedMesh!==
!0)for(let l=0,c=o.count;l<c;l++)t.isMesh===!0?t.getVertexPosition(l,Si):Si.fromBufferAttribute(o,l),Si.applyMatrix4(t.matrixWorld),this.expandByPoint(Si);else t.boundingBox!==void 0?(t.boundingBox===null&&t.computeBoundingBox(),Cc.copy(t.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),Cc.copy(n.boundingBox)),Cc.applyMatrix4(t.matrixWorld),this.union(Cc)}let r=t.children;for(let o=0,l=r.length;o<l;o++)this.expandByObject(r[o],e);return this}containsPoint(t){return t.x>=this.min.x&&t.
x<=this.max.x&&t.y>=this.min.y&&t.y<=this.max.y&&t.z>=this.min.z&&t.z<=this.max.z}containsBox(t){return this.min.x<=t.min.x&&t.max.x<=this.max.x&&this.min.y<=t.min.y&&t.max.y<=this.max.y&&this.min.z<=t.min.z&&t.max.z<=this.max.z}getParameter(t,e){return e.set((t.x-this.min.x)/(this.max.x-this.min.x),(t.y-this.min.y)/(this.max.y-this.min.y),(t.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(t){return t.max.x>=this.min.x&&t.min.x<=this.max.x&&t.max.y>=this.min.y&&t.min.y<=this.max.y&&t.max.z>=
this.min.z&&t.min.z<=this.max.z}intersectsSphere(t){return t.isEmpty()?!1:(this.clampPoint(t.center,Si),Si.distanceToSquared(t.center)<=t.radius*t.radius)}intersectsPlane(t){let e,n;return t.normal.x>0?(e=t.normal.x*this.min.x,n=t.normal.x*this.max.x):(e=t.normal.x*this.max.x,n=t.normal.x*this.min.x),t.normal.y>0?(e+=t.normal.y*this.min.y,n+=t.normal.y*this.max.y):(e+=t.normal.y*this.max.y,n+=t.normal.y*this.min.y),t.normal.z>0?(e+=t.normal.z*this.min.z,n+=t.normal.z*this.max.z):(e+=t.normal.z*this.
max.z,n+=t.normal.z*this.min.z),e<=-t.constant&&n>=-t.constant}intersectsTriangle(t){if(this.isEmpty()||(this.getCenter(Ca),Rc.subVectors(this.max,Ca),ho.subVectors(t.a,Ca),uo.subVectors(t.b,Ca),fo.subVectors(t.c,Ca),!Vd(Ox,ho,uo,fo,Rc)))return!1;ks.subVectors(uo,ho),zs.subVectors(fo,uo),br.subVectors(ho,fo);let e=[0,-ks.z,ks.y,0,-zs.z,zs.y,0,-br.z,br.y,ks.z,0,-ks.x,zs.z,0,-zs.x,br.z,0,-br.x,-ks.y,ks.x,0,-zs.y,zs.x,0,-br.y,br.x,0];return Vd(e,ho,uo,fo,Rc)?(Pc.crossVectors(ks,zs),e=[Pc.x,Pc.y,Pc.
z],Vd(e,ho,uo,fo,Rc)):!1}clampPoint(t,e){return e.copy(t).clamp(this.min,this.max)}distanceToPoint(t){return this.clampPoint(t,Si).distanceTo(t)}getBoundingSphere(t){return this.isEmpty()?t.makeEmpty():(this.getCenter(t.center),t.radius=this.getSize(Si).length()*.5),t}intersect(t){return this.min.max(t.min),this.max.min(t.max),this.isEmpty()&&this.makeEmpty(),this}union(t){return this.min.min(t.min),this.max.max(t.max),this}applyMatrix4(t){return this.isEmpty()?this:(hs[0].set(this.min.x,this.min.
y,this.min.z).applyMatrix4(t),hs[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(t),hs[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(t),hs[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(t),hs[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(t),hs[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(t),hs[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(t),hs[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(t),this.setFromPoints(hs),this)}translate(t){return this.
min.add(t),this.max.add(t),this}equals(t){return t.min.equals(this.min)&&t.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(t){return this.min.fromArray(t.min),this.max.fromArray(t.max),this}},hs=[new X,new X,new X,new X,new X,new X,new X,new X],Si=new X,Cc=new En,ho=new X,uo=new X,fo=new X,ks=new X,zs=new X,br=new X,Ca=new X,Rc=new X,Pc=new X,Mr=new X,Ox=[1,0,0,0,1,0,0,0,1];function Vd(i,t,e,n,r){for(let o=0,l=i.length-3;o<=l;o+=3){Mr.fromArray(i,o);let c=r.
x*Math.abs(Mr.x)+r.y*Math.abs(Mr.y)+r.z*Math.abs(Mr.z),u=t.dot(Mr),d=e.dot(Mr),f=n.dot(Mr);if(Math.max(-Math.max(u,d,f),Math.min(u,d,f))>c)return!1}return!0}var je=new X,Lc=new zt,Ux=0,pn=class extends bi{constructor(t,e,n=!1){if(super(),Array.isArray(t))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:Ux++}),this.name="",this.array=t,this.itemSize=e,this.count=t!==void 0?t.length/e:0,this.normalized=n,this.
usage=Bf,this.updateRanges=[],this.gpuType=Pn,this.version=0,this._normalizationScale=t!==void 0?pu(t):void 0}onUploadCallback(){}set needsUpdate(t){t===!0&&this.version++}setUsage(t){return this.usage=t,this}addUpdateRange(t,e){this.updateRanges.push({start:t,count:e})}clearUpdateRanges(){this.updateRanges.length=0}copy(t){return this.name=t.name,this.array=new t.array.constructor(t.array),this.itemSize=t.itemSize,this.count=t.count,this.normalized=t.normalized,this.usage=t.usage,this.gpuType=t.
gpuType,this._normalizationScale=t._normalizationScale,this}copyAt(t,e,n){t*=this.itemSize,n*=e.itemSize;for(let r=0,o=this.itemSize;r<o;r++)this.array[t+r]=e.array[n+r];return this}copyArray(t){return this.array.set(t),this}applyMatrix3(t){if(this.itemSize===2)for(let e=0,n=this.count;e<n;e++)Lc.fromBufferAttribute(this,e),Lc.applyMatrix3(t),this.setXY(e,Lc.x,Lc.y);else if(this.itemSize===3)for(let e=0,n=this.count;e<n;e++)je.fromBufferAttribute(this,e),je.applyMatrix3(t),this.setXYZ(e,je.x,je.
y,je.z);return this}applyMatrix4(t){for(let e=0,n=this.count;e<n;e++)je.fromBufferAttribute(this,e),je.applyMatrix4(t),this.setXYZ(e,je.x,je.y,je.z);return this}applyNormalMatrix(t){for(let e=0,n=this.count;e<n;e++)je.fromBufferAttribute(this,e),je.applyNormalMatrix(t),this.setXYZ(e,je.x,je.y,je.z);return this}transformDirection(t){for(let e=0,n=this.count;e<n;e++)je.fromBufferAttribute(this,e),je.transformDirection(t),this.setXYZ(e,je.x,je.y,je.z);return this}set(t,e=0){return this.array.set(t,
e),this}getComponent(t,e){let n=this.array[t*this.itemSize+e];return this.normalized&&(n=this._denormalize(n)),n}setComponent(t,e,n){return this.normalized&&(n=this._normalize(n)),this.array[t*this.itemSize+e]=n,this}getX(t){let e=this.array[t*this.itemSize];return this.normalized&&(e=this._denormalize(e)),e}setX(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize]=e,this}getY(t){let e=this.array[t*this.itemSize+1];return this.normalized&&(e=this._denormalize(e)),e}setY(t,e){
return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+1]=e,this}getZ(t){let e=this.array[t*this.itemSize+2];return this.normalized&&(e=this._denormalize(e)),e}setZ(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+2]=e,this}getW(t){let e=this.array[t*this.itemSize+3];return this.normalized&&(e=this._denormalize(e)),e}setW(t,e){return this.normalized&&(e=this._normalize(e)),this.array[t*this.itemSize+3]=e,this}setXY(t,e,n){return t*=this.itemSize,this.
normalized&&(e=this._normalize(e),n=this._normalize(n)),this.array[t+0]=e,this.array[t+1]=n,this}setXYZ(t,e,n,r){return t*=this.itemSize,this.normalized&&(e=this._normalize(e),n=this._normalize(n),r=this._normalize(r)),this.array[t+0]=e,this.array[t+1]=n,this.array[t+2]=r,this}setXYZW(t,e,n,r,o){return t*=this.itemSize,this.normalized&&(e=this._normalize(e),n=this._normalize(n),r=this._normalize(r),o=this._normalize(o)),this.array[t+0]=e,this.array[t+1]=n,this.array[t+2]=r,this.array[t+3]=o,this}onUpload(t){
return this.onUploadCallback=t,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let t={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return t.name=this.name,t.usage=this.usage,t.gpuType=this.gpuType,t}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(t){let e=this._normalizationScale;return e!==void 0?Math.max(t/e,-1):Hf(t,this.array)}_normalize(t){let e=this._normalizationScale;return e!==
void 0?Math.round(t*e):Vf(t,this.array)}};var Co=class extends pn{constructor(t,e,n){super(new Uint16Array(t),e,n)}};var Ro=class extends pn{constructor(t,e,n){super(new Uint32Array(t),e,n)}};var cn=class extends pn{constructor(t,e,n){super(new Float32Array(t),e,n)}},Fx=new En,Ra=new X,Gd=new X,Bn=class{constructor(t=new X,e=-1){this.isSphere=!0,this.center=t,this.radius=e}set(t,e){return this.center.copy(t),this.radius=e,this}setFromPoints(t,e){let n=this.center;e!==void 0?n.copy(e):Fx.setFromPoints(t).getCenter(n);let r=0;for(let o=0,l=t.length;o<l;o++)r=Math.max(r,n.distanceToSquared(t[o]));return this.radius=Math.sqrt(r),this}copy(t){return this.center.copy(t.center),this.radius=
t.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(t){return this.radius>=0&&t.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(t){return t.distanceTo(this.center)-this.radius}intersectsSphere(t){if(this.isEmpty()||t.isEmpty())return!1;let e=this.radius+t.radius;return t.center.distanceToSquared(this.center)<=e*e}intersectsBox(t){return t.intersectsSphere(this)}intersectsPlane(t){return Math.abs(t.distanceToPoint(
this.center))<=this.radius}clampPoint(t,e){let n=this.center.distanceToSquared(t);return e.copy(t),n>this.radius*this.radius&&(e.sub(this.center).normalize(),e.multiplyScalar(this.radius).add(this.center)),e}getBoundingBox(t){return this.isEmpty()?(t.makeEmpty(),t):(t.set(this.center,this.center),t.expandByScalar(this.radius),t)}applyMatrix4(t){return this.center.applyMatrix4(t),this.radius=this.radius*t.getMaxScaleOnAxis(),this}translate(t){return this.center.add(t),this}expandByPoint(t){if(this.
isEmpty())return this.center.copy(t),this.radius=0,this;Ra.subVectors(t,this.center);let e=Ra.lengthSq();if(e>this.radius*this.radius){let n=Math.sqrt(e),r=(n-this.radius)*.5;this.center.addScaledVector(Ra,r/n),this.radius+=r}return this}union(t){return t.isEmpty()?this:this.isEmpty()?(this.copy(t),this):(this.center.equals(t.center)===!0?this.radius=Math.max(this.radius,t.radius):(Gd.subVectors(t.center,this.center).setLength(t.radius),this.expandByPoint(Ra.copy(t.center).add(Gd)),this.expandByPoint(
Ra.copy(t.center).sub(Gd))),this)}equals(t){return t.center.equals(this.center)&&t.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(t){return this.radius=t.radius,this.center.fromArray(t.center),this}},Bx=0,si=new ie,Wd=new We,po=new X,Kn=new En,Pa=new En,Ni=new X,Ic=new X,Nc=new X,An=class i extends bi{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:Bx++}),this.uuid=
Xi(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(t){return Array.isArray(t)?this.index=new(ax(t)?Ro:Co)(t,1):this.index=t,this}setIndirect(t,e=0){return this.indirect=t,this.indirectOffset=e,this}getIndirect(){
return this.indirect}getAttribute(t){return this.attributes[t]}setAttribute(t,e){return this.attributes[t]=e,this}deleteAttribute(t){return delete this.attributes[t],this}hasAttribute(t){return this.attributes[t]!==void 0}addGroup(t,e,n=0){this.groups.push({start:t,count:e,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(t,e){this.drawRange.start=t,this.drawRange.count=e}applyMatrix4(t){let e=this.attributes.position;e!==void 0&&(e.applyMatrix4(t),e.needsUpdate=!0);let n=this.attributes.
normal;if(n!==void 0){let o=new te().getNormalMatrix(t);n.applyNormalMatrix(o),n.needsUpdate=!0}let r=this.attributes.tangent;return r!==void 0&&(r.transformDirection(t),r.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(t){return si.makeRotationFromQuaternion(t),this.applyMatrix4(si),this}rotateX(t){return si.makeRotationX(t),this.applyMatrix4(si),this}rotateY(t){return si.makeRotationY(
t),this.applyMatrix4(si),this}rotateZ(t){return si.makeRotationZ(t),this.applyMatrix4(si),this}translate(t,e,n){return si.makeTranslation(t,e,n),this.applyMatrix4(si),this}scale(t,e,n){return si.makeScale(t,e,n),this.applyMatrix4(si),this}lookAt(t){return Wd.lookAt(t),Wd.updateMatrix(),this.applyMatrix4(Wd.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(po).negate(),this.translate(po.x,po.y,po.z),this}setFromPoints(t){let e=this.getAttribute("position");if(e===void 0){
let n=[];for(let r=0,o=t.length;r<o;r++){let l=t[r];n.push(l.x,l.y,l.z||0)}this.setAttribute("position",new cn(n,3))}else{let n=Math.min(t.length,e.count);for(let r=0;r<n;r++){let o=t[r];e.setXYZ(r,o.x,o.y,o.z||0)}t.length>e.count&&Ht("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),e.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new En);let t=this.attributes.position,e=this.morphAttributes.position;if(t&&
t.isGLBufferAttribute){Yt("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new X(-1/0,-1/0,-1/0),new X(1/0,1/0,1/0));return}if(t!==void 0){if(this.boundingBox.setFromBufferAttribute(t),e)for(let n=0,r=e.length;n<r;n++){let o=e[n];Kn.setFromBufferAttribute(o),this.morphTargetsRelative?(Ic.addVectors(this.boundingBox.min,Kn.min),Nc.addVectors(this.boundingBox.max,Kn.max),this.boundingBox.expandByPoint(Ic),this.boundingBox.expandByPoint(
Nc)):(this.boundingBox.expandByPoint(Kn.min),this.boundingBox.expandByPoint(Kn.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Yt('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Bn);let t=this.attributes.position,e=this.morphAttributes.position;if(t&&
t.isGLBufferAttribute){Yt("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new X,1/0);return}if(t){let n=this.boundingSphere.center;if(Kn.setFromBufferAttribute(t),e)for(let o=0,l=e.length;o<l;o++){let c=e[o];Pa.setFromBufferAttribute(c),this.morphTargetsRelative?(Ic.addVectors(Kn.min,Pa.min),Nc.addVectors(Kn.max,Pa.max),Kn.expandByPoint(Ic),Kn.expandByPoint(Nc)):(Kn.expandByPoint(Pa.min),Kn.expandByPoint(Pa.max))}Kn.getCenter(
n);let r=0;for(let o=0,l=t.count;o<l;o++)Ni.fromBufferAttribute(t,o),r=Math.max(r,n.distanceToSquared(Ni));if(e)for(let o=0,l=e.length;o<l;o++){let c=e[o],u=this.morphTargetsRelative;for(let d=0,f=c.count;d<f;d++)Ni.fromBufferAttribute(c,d),u&&(po.fromBufferAttribute(t,d),Ni.add(po)),r=Math.max(r,n.distanceToSquared(Ni))}this.boundingSphere.radius=Math.sqrt(r),isNaN(this.boundingSphere.radius)&&Yt('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely\
 to have NaN values.',this)}}computeTangents(){let t=this.index,e=this.attributes;if(t===null||e.position===void 0||e.normal===void 0||e.uv===void 0){Yt("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let n=e.position,r=e.normal,o=e.uv,l=this.getAttribute("tangent");(l===void 0||l.count!==n.count)&&(l=new pn(new Float32Array(4*n.count),4),this.setAttribute("tangent",l));let c=[],u=[],d=new Uint8Array(n.count);for(let z=0;z<n.count;z++)
c[z]=new X,u[z]=new X;let f=new X,g=new X,_=new X,m=new zt,b=new zt,A=new zt,x=new X,y=new X;function C(z,U,W){d[z]=d[U]=d[W]=1,f.fromBufferAttribute(n,z),g.fromBufferAttribute(n,U),_.fromBufferAttribute(n,W),m.fromBufferAttribute(o,z),b.fromBufferAttribute(o,U),A.fromBufferAttribute(o,W),g.sub(f),_.sub(f),b.sub(m),A.sub(m);let Z=1/(b.x*A.y-A.x*b.y);isFinite(Z)&&(x.copy(g).multiplyScalar(A.y).addScaledVector(_,-b.y).multiplyScalar(Z),y.copy(_).multiplyScalar(b.x).addScaledVector(g,-A.x).multiplyScalar(
Z),c[z].add(x),c[U].add(x),c[W].add(x),u[z].add(y),u[U].add(y),u[W].add(y))}let D=this.groups;D.length===0&&(D=[{start:0,count:t.count}]);for(let z=0,U=D.length;z<U;++z){let W=D[z],Z=W.start,H=W.count;for(let Y=Z,it=Math.min(t.count,Z+H);Y<it;Y+=3)C(t.getX(Y+0),t.getX(Y+1),t.getX(Y+2))}let P=new X,O=new X,I=new X,S=new X;function R(z){I.fromBufferAttribute(r,z),S.copy(I);let U=c[z];P.copy(U),P.sub(I.multiplyScalar(I.dot(U))).normalize(),P.lengthSq()===0&&(Math.abs(S.x)<.9?P.set(1,0,0):P.set(0,1,
0),P.crossVectors(S,P).normalize()),O.crossVectors(S,U);let Z=O.dot(u[z])<0?-1:1;l.setXYZW(z,P.x,P.y,P.z,Z)}for(let z=0,U=n.count;z<U;++z)d[z]&&R(z);this._transformed=!0}computeVertexNormals(){let t=this.index,e=this.getAttribute("position");if(e!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==e.count)n=new pn(new Float32Array(e.count*3),3),this.setAttribute("normal",n);else for(let _=0,m=n.count;_<m;_++)n.setXYZ(_,0,0,0);let r=new X,o=new X,l=new X,c=new X,u=new X,d=new X,f=new X,
g=new X;if(t)for(let _=0,m=t.count;_<m;_+=3){let b=t.getX(_+0),A=t.getX(_+1),x=t.getX(_+2);r.fromBufferAttribute(e,b),o.fromBufferAttribute(e,A),l.fromBufferAttribute(e,x),f.subVectors(l,o),g.subVectors(r,o),f.cross(g),c.fromBufferAttribute(n,b),u.fromBufferAttribute(n,A),d.fromBufferAttribute(n,x),c.add(f),u.add(f),d.add(f),n.setXYZ(b,c.x,c.y,c.z),n.setXYZ(A,u.x,u.y,u.z),n.setXYZ(x,d.x,d.y,d.z)}else for(let _=0,m=e.count;_<m;_+=3)r.fromBufferAttribute(e,_+0),o.fromBufferAttribute(e,_+1),l.fromBufferAttribute(
e,_+2),f.subVectors(l,o),g.subVectors(r,o),f.cross(g),n.setXYZ(_+0,f.x,f.y,f.z),n.setXYZ(_+1,f.x,f.y,f.z),n.setXYZ(_+2,f.x,f.y,f.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let t=this.attributes.normal;for(let e=0,n=t.count;e<n;e++)Ni.fromBufferAttribute(t,e),Ni.normalize(),t.setXYZ(e,Ni.x,Ni.y,Ni.z)}toNonIndexed(){function t(c,u){let d=c.array,f=c.itemSize,g=c.normalized,_=new d.constructor(u.length*f),m=0,b=0;for(let A=0,x=u.length;A<x;A++){c.isInterleavedBufferAttribute?m=
u[A]*c.data.stride+c.offset:m=u[A]*f;for(let y=0;y<f;y++)_[b++]=d[m++]}return new pn(_,f,g)}if(this.index===null)return Ht("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let e=new i,n=this.index.array,r=this.attributes;for(let c in r){let u=r[c],d=t(u,n);e.setAttribute(c,d)}let o=this.morphAttributes;for(let c in o){let u=[],d=o[c];for(let f=0,g=d.length;f<g;f++){let _=d[f],m=t(_,n);u.push(m)}e.morphAttributes[c]=u}e.morphTargetsRelative=this.morphTargetsRelative;let l=this.
groups;for(let c=0,u=l.length;c<u;c++){let d=l[c];e.addGroup(d.start,d.count,d.materialIndex)}return e}toJSON(){let t={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(t.uuid=this.uuid,t.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,t.name=this.name,Object.keys(this.userData).length>0&&(t.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let u=this.parameters;for(let d in u)u[d]!==void 0&&(t[d]=u[d]);return t}
t.data={attributes:{}};let e=this.index;e!==null&&(t.data.index={type:e.array.constructor.name,array:Array.prototype.slice.call(e.array)});let n=this.attributes;for(let u in n){let d=n[u];t.data.attributes[u]=d.toJSON(t.data)}let r={},o=!1;for(let u in this.morphAttributes){let d=this.morphAttributes[u],f=[];for(let g=0,_=d.length;g<_;g++){let m=d[g];f.push(m.toJSON(t.data))}f.length>0&&(r[u]=f,o=!0)}o&&(t.data.morphAttributes=r,t.data.morphTargetsRelative=this.morphTargetsRelative);let l=this.groups;
l.length>0&&(t.data.groups=JSON.parse(JSON.stringify(l)));let c=this.boundingSphere;return c!==null&&(t.data.boundingSphere=c.toJSON()),t}clone(){return new this.constructor().copy(this)}copy(t){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let e={};this.name=t.name;let n=t.index;n!==null&&this.setIndex(n.clone());let r=t.attributes;for(let d in r){let f=r[d];this.setAttribute(d,f.clone(e))}let o=t.morphAttributes;for(let d in o){
let f=[],g=o[d];for(let _=0,m=g.length;_<m;_++)f.push(g[_].clone(e));this.morphAttributes[d]=f}this.morphTargetsRelative=t.morphTargetsRelative;let l=t.groups;for(let d=0,f=l.length;d<f;d++){let g=l[d];this.addGroup(g.start,g.count,g.materialIndex)}let c=t.boundingBox;c!==null&&(this.boundingBox=c.clone());let u=t.boundingSphere;return u!==null&&(this.boundingSphere=u.clone()),this.drawRange.start=t.drawRange.start,this.drawRange.count=t.drawRange.count,this.userData=t.userData,this._transformed=
t._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}},Po=class{constructor(t,e){this.isInterleavedBuffer=!0,this.array=t,this.stride=e,this.count=t!==void 0?t.length/e:0,this.usage=Bf,this.updateRanges=[],this.version=0,this.uuid=Xi()}onUploadCallback(){}set needsUpdate(t){t===!0&&this.version++}setUsage(t){return this.usage=t,this}addUpdateRange(t,e){this.updateRanges.push({start:t,count:e})}clearUpdateRanges(){this.updateRanges.length=0}copy(t){return this.array=new t.array.constructor(
t.array),this.count=t.count,this.stride=t.stride,this.usage=t.usage,this}copyAt(t,e,n){t*=this.stride,n*=e.stride;for(let r=0,o=this.stride;r<o;r++)this.array[t+r]=e.array[n+r];return this}set(t,e=0){return this.array.set(t,e),this}clone(t){t.arrayBuffers===void 0&&(t.arrayBuffers={});let e=q_(this.array);t.arrayBuffers[e]===void 0&&(t.arrayBuffers[e]=this.array.slice(0).buffer);let n=new this.array.constructor(t.arrayBuffers[e]),r=new this.constructor(n,this.stride);return r.setUsage(this.usage),
r}onUpload(t){return this.onUploadCallback=t,this}toJSON(t){t.arrayBuffers===void 0&&(t.arrayBuffers={});let e=q_(this.array);t.arrayBuffers[e]===void 0&&(t.arrayBuffers[e]=Array.from(new Uint32Array(this.array.slice(0).buffer)));let n={uuid:this.uuid,buffer:e,type:this.array.constructor.name,stride:this.stride};return n.usage=this.usage,n}};function q_(i){return i.buffer._uuid===void 0&&(i.buffer._uuid=Xi()),i.byteOffset===0&&i.byteLength===i.buffer.byteLength?i.buffer._uuid:i.buffer._uuid+":"+
i.byteOffset+":"+i.byteLength}var wn=new X,Lo=class i{constructor(t,e,n,r=!1){this.isInterleavedBufferAttribute=!0,this.name="",this.data=t,this.itemSize=e,this.offset=n,this.normalized=r,this._normalizationScale=t!==void 0?pu(t.array):void 0}get count(){return this.data.count}get array(){return this.data.array}set needsUpdate(t){this.data.needsUpdate=t}applyMatrix4(t){for(let e=0,n=this.data.count;e<n;e++)wn.fromBufferAttribute(this,e),wn.applyMatrix4(t),this.setXYZ(e,wn.x,wn.y,wn.z);return this}applyNormalMatrix(t){
for(let e=0,n=this.count;e<n;e++)wn.fromBufferAttribute(this,e),wn.applyNormalMatrix(t),this.setXYZ(e,wn.x,wn.y,wn.z);return this}transformDirection(t){for(let e=0,n=this.count;e<n;e++)wn.fromBufferAttribute(this,e),wn.transformDirection(t),this.setXYZ(e,wn.x,wn.y,wn.z);return this}getComponent(t,e){let n=this.array[t*this.data.stride+this.offset+e];return this.normalized&&(n=this._denormalize(n)),n}setComponent(t,e,n){return this.normalized&&(n=this._normalize(n)),this.data.array[t*this.data.stride+
this.offset+e]=n,this}setX(t,e){return this.normalized&&(e=this._normalize(e)),this.data.array[t*this.data.stride+this.offset]=e,this}setY(t,e){return this.normalized&&(e=this._normalize(e)),this.data.array[t*this.data.stride+this.offset+1]=e,this}setZ(t,e){return this.normalized&&(e=this._normalize(e)),this.data.array[t*this.data.stride+this.offset+2]=e,this}setW(t,e){return this.normalized&&(e=this._normalize(e)),this.data.array[t*this.data.stride+this.offset+3]=e,this}getX(t){let e=this.data.
array[t*this.data.stride+this.offset];return this.normalized&&(e=this._denormalize(e)),e}getY(t){let e=this.data.array[t*this.data.stride+this.offset+1];return this.normalized&&(e=this._denormalize(e)),e}getZ(t){let e=this.data.array[t*this.data.stride+this.offset+2];return this.normalized&&(e=this._denormalize(e)),e}getW(t){let e=this.data.array[t*this.data.stride+this.offset+3];return this.normalized&&(e=this._denormalize(e)),e}setXY(t,e,n){return t=t*this.data.stride+this.offset,this.normalized&&
(e=this._normalize(e),n=this._normalize(n)),this.data.array[t+0]=e,this.data.array[t+1]=n,this}setXYZ(t,e,n,r){return t=t*this.data.stride+this.offset,this.normalized&&(e=this._normalize(e),n=this._normalize(n),r=this._normalize(r)),this.data.array[t+0]=e,this.data.array[t+1]=n,this.data.array[t+2]=r,this}setXYZW(t,e,n,r,o){return t=t*this.data.stride+this.offset,this.normalized&&(e=this._normalize(e),n=this._normalize(n),r=this._normalize(r),o=this._normalize(o)),this.data.array[t+0]=e,this.data.
array[t+1]=n,this.data.array[t+2]=r,this.data.array[t+3]=o,this}clone(t){if(t===void 0){za("InterleavedBufferAttribute.clone(): Cloning an interleaved buffer attribute will de-interleave buffer data.");let e=[];for(let n=0;n<this.count;n++){let r=n*this.data.stride+this.offset;for(let o=0;o<this.itemSize;o++)e.push(this.data.array[r+o])}return new pn(new this.array.constructor(e),this.itemSize,this.normalized)}else return t.interleavedBuffers===void 0&&(t.interleavedBuffers={}),t.interleavedBuffers[this.
data.uuid]===void 0&&(t.interleavedBuffers[this.data.uuid]=this.data.clone(t)),new i(t.interleavedBuffers[this.data.uuid],this.itemSize,this.offset,this.normalized)}toJSON(t){if(t===void 0){za("InterleavedBufferAttribute.toJSON(): Serializing an interleaved buffer attribute will de-interleave buffer data.");let e=[];for(let n=0;n<this.count;n++){let r=n*this.data.stride+this.offset;for(let o=0;o<this.itemSize;o++)e.push(this.data.array[r+o])}return{itemSize:this.itemSize,type:this.array.constructor.
name,array:e,normalized:this.normalized}}else return t.interleavedBuffers===void 0&&(t.interleavedBuffers={}),t.interleavedBuffers[this.data.uuid]===void 0&&(t.interleavedBuffers[this.data.uuid]=this.data.toJSON(t)),{isInterleavedBufferAttribute:!0,itemSize:this.itemSize,data:this.data.uuid,offset:this.offset,normalized:this.normalized}}_denormalize(t){let e=this._normalizationScale;return e!==void 0?Math.max(t/e,-1):Hf(t,this.data.array)}_normalize(t){let e=this._normalizationScale;return e!==void 0?
Math.round(t*e):Vf(t,this.data.array)}},Xd=new X,kx=new X,zx=new te,$n=class{constructor(t=new X(1,0,0),e=0){this.isPlane=!0,this.normal=t,this.constant=e}set(t,e){return this.normal.copy(t),this.constant=e,this}setComponents(t,e,n,r){return this.normal.set(t,e,n),this.constant=r,this}setFromNormalAndCoplanarPoint(t,e){return this.normal.copy(t),this.constant=-e.dot(this.normal),this}setFromCoplanarPoints(t,e,n){let r=Xd.subVectors(n,e).cross(kx.subVectors(t,e)).normalize();return this.setFromNormalAndCoplanarPoint(
r,t),this}copy(t){return this.normal.copy(t.normal),this.constant=t.constant,this}normalize(){let t=1/this.normal.length();return this.normal.multiplyScalar(t),this.constant*=t,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(t){return this.normal.dot(t)+this.constant}distanceToSphere(t){return this.distanceToPoint(t.center)-t.radius}projectPoint(t,e){return e.copy(t).addScaledVector(this.normal,-this.distanceToPoint(t))}intersectLine(t,e,n=!0){let r=t.delta(Xd),o=this.
normal.dot(r);if(o===0)return this.distanceToPoint(t.start)===0?e.copy(t.start):null;let l=-(t.start.dot(this.normal)+this.constant)/o;return n===!0&&(l<0||l>1)?null:e.copy(t.start).addScaledVector(r,l)}intersectsLine(t){let e=this.distanceToPoint(t.start),n=this.distanceToPoint(t.end);return e<0&&n>0||n<0&&e>0}intersectsBox(t){return t.intersectsPlane(this)}intersectsSphere(t){return t.intersectsPlane(this)}coplanarPoint(t){return t.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(t,e){
let n=e||zx.getNormalMatrix(t),r=this.coplanarPoint(Xd).applyMatrix4(t),o=this.normal.applyMatrix3(n).normalize();return this.constant=-r.dot(o),this}translate(t){return this.constant-=t.dot(this.normal),this}equals(t){return t.normal.equals(this.normal)&&t.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(t){return this.normal.fromArray(t.normal),this.constant=t.constant,this}},Hx=0,kn=class extends bi{constructor(){
super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:Hx++}),this.uuid=Xi(),this.name="",this.type="Material",this.blending=Vo,this.side=Hi,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=gf,this.blendDst=vf,this.blendEquation=Or,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Kt(0,0,0),this.blendAlpha=0,this.depthFunc=xo,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=
jg,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=ih,this.stencilZFail=ih,this.stencilZPass=ih,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},
this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(t){this._alphaTest>0!=t>0&&this.version++,this._alphaTest=t}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(t){if(t!==void 0)for(let e in t){let n=t[e];if(n===void 0){Ht(`Material: parameter '${e}' has value of undefined.`);continue}let r=this[e];if(r===void 0){Ht(`Material: '${e}' is not a property of THREE.${this.type}.`);continue}r&&r.isColor?r.set(
n):r&&r.isVector2&&n&&n.isVector2||r&&r.isEuler&&n&&n.isEuler||r&&r.isVector3&&n&&n.isVector3?r.copy(n):this[e]=n}}toJSON(t){let e=t===void 0||typeof t=="string";e&&(t={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.
blendDst,n.blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.
stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,
n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&
(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&
(n.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(t).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(t).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(t).uuid),this.clearcoatNormalMap&&
this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(t).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(t).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(t).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),
this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(t).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.
isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(t).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(t).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(t).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(t).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.
alphaMap=this.alphaMap.toJSON(t).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(t).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(t).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(t).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=this.normalMap.toJSON(t).uuid,n.normalMapType=this.normalMapType,n.normalScale=
this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(t).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(t).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(t).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(
t).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(t).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(t).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(t).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(t).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.
envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(t).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.
toJSON(t).uuid),this.thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(t).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.
length>0&&(n.clippingPlanes=this.clippingPlanes.map(o=>o.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&
(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function r(o){let l=[];for(let c in o){let u=o[c];delete u.metadata,l.push(u)}
return l}if(e){let o=r(t.textures),l=r(t.images);o.length>0&&(n.textures=o),l.length>0&&(n.images=l)}return n}fromJSON(t,e){if(t.uuid!==void 0&&(this.uuid=t.uuid),t.name!==void 0&&(this.name=t.name),t.color!==void 0&&this.color!==void 0&&this.color.setHex(t.color),t.roughness!==void 0&&(this.roughness=t.roughness),t.metalness!==void 0&&(this.metalness=t.metalness),t.sheen!==void 0&&(this.sheen=t.sheen),t.sheenColor!==void 0&&(this.sheenColor=new Kt().setHex(t.sheenColor)),t.sheenRoughness!==void 0&&
(this.sheenRoughness=t.sheenRoughness),t.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(t.emissive),t.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(t.specular),t.specularIntensity!==void 0&&(this.specularIntensity=t.specularIntensity),t.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(t.specularColor),t.shininess!==void 0&&(this.shininess=t.shininess),t.clearcoat!==void 0&&(this.clearcoat=t.clearcoat),t.clearcoatRoughness!==void 0&&
(this.clearcoatRoughness=t.clearcoatRoughness),t.diffuseRoughness!==void 0&&(this.diffuseRoughness=t.diffuseRoughness),t.dispersion!==void 0&&(this.dispersion=t.dispersion),t.retroreflectivity!==void 0&&(this.retroreflectivity=t.retroreflectivity),t.iridescence!==void 0&&(this.iridescence=t.iridescence),t.iridescenceIOR!==void 0&&(this.iridescenceIOR=t.iridescenceIOR),t.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=t.iridescenceThicknessMinimum),t.iridescenceThicknessMaximum!==
void 0&&(this.iridescenceThicknessMaximum=t.iridescenceThicknessMaximum),t.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=t.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=t.iridescenceThicknessRange[1]),t.transmission!==void 0&&(this.transmission=t.transmission),t.thickness!==void 0&&(this.thickness=t.thickness),t.attenuationDistance!==void 0&&(this.attenuationDistance=t.attenuationDistance===null?1/0:t.attenuationDistance),t.attenuationColor!==void 0&&this.
attenuationColor!==void 0&&this.attenuationColor.setHex(t.attenuationColor),t.anisotropy!==void 0&&(this.anisotropy=t.anisotropy),t.anisotropyRotation!==void 0&&(this.anisotropyRotation=t.anisotropyRotation),t.fog!==void 0&&(this.fog=t.fog),t.flatShading!==void 0&&(this.flatShading=t.flatShading),t.blending!==void 0&&(this.blending=t.blending),t.combine!==void 0&&(this.combine=t.combine),t.side!==void 0&&(this.side=t.side),t.shadowSide!==void 0&&(this.shadowSide=t.shadowSide),t.opacity!==void 0&&
(this.opacity=t.opacity),t.transparent!==void 0&&(this.transparent=t.transparent),t.alphaTest!==void 0&&(this.alphaTest=t.alphaTest),t.alphaHash!==void 0&&(this.alphaHash=t.alphaHash),t.depthFunc!==void 0&&(this.depthFunc=t.depthFunc),t.depthTest!==void 0&&(this.depthTest=t.depthTest),t.depthWrite!==void 0&&(this.depthWrite=t.depthWrite),t.colorWrite!==void 0&&(this.colorWrite=t.colorWrite),t.clippingPlanes!==void 0&&(this.clippingPlanes=t.clippingPlanes.map(n=>new $n().fromJSON(n))),t.clipIntersection!==
void 0&&(this.clipIntersection=t.clipIntersection),t.clipShadows!==void 0&&(this.clipShadows=t.clipShadows),t.depthPacking!==void 0&&(this.depthPacking=t.depthPacking),t.blendSrc!==void 0&&(this.blendSrc=t.blendSrc),t.blendDst!==void 0&&(this.blendDst=t.blendDst),t.blendEquation!==void 0&&(this.blendEquation=t.blendEquation),t.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=t.blendSrcAlpha),t.blendDstAlpha!==void 0&&(this.blendDstAlpha=t.blendDstAlpha),t.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=
t.blendEquationAlpha),t.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(t.blendColor),t.blendAlpha!==void 0&&(this.blendAlpha=t.blendAlpha),t.stencilWriteMask!==void 0&&(this.stencilWriteMask=t.stencilWriteMask),t.stencilFunc!==void 0&&(this.stencilFunc=t.stencilFunc),t.stencilRef!==void 0&&(this.stencilRef=t.stencilRef),t.stencilFuncMask!==void 0&&(this.stencilFuncMask=t.stencilFuncMask),t.stencilFail!==void 0&&(this.stencilFail=t.stencilFail),t.stencilZFail!==void 0&&(this.
stencilZFail=t.stencilZFail),t.stencilZPass!==void 0&&(this.stencilZPass=t.stencilZPass),t.stencilWrite!==void 0&&(this.stencilWrite=t.stencilWrite),t.wireframe!==void 0&&(this.wireframe=t.wireframe),t.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=t.wireframeLinewidth),t.wireframeLinecap!==void 0&&(this.wireframeLinecap=t.wireframeLinecap),t.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=t.wireframeLinejoin),t.rotation!==void 0&&(this.rotation=t.rotation),t.linewidth!==void 0&&(this.
linewidth=t.linewidth),t.linecap!==void 0&&(this.linecap=t.linecap),t.linejoin!==void 0&&(this.linejoin=t.linejoin),t.dashSize!==void 0&&(this.dashSize=t.dashSize),t.gapSize!==void 0&&(this.gapSize=t.gapSize),t.scale!==void 0&&(this.scale=t.scale),t.polygonOffset!==void 0&&(this.polygonOffset=t.polygonOffset),t.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=t.polygonOffsetFactor),t.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=t.polygonOffsetUnits),t.dithering!==void 0&&(this.dithering=
t.dithering),t.alphaToCoverage!==void 0&&(this.alphaToCoverage=t.alphaToCoverage),t.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=t.premultipliedAlpha),t.forceSinglePass!==void 0&&(this.forceSinglePass=t.forceSinglePass),t.allowOverride!==void 0&&(this.allowOverride=t.allowOverride),t.visible!==void 0&&(this.visible=t.visible),t.toneMapped!==void 0&&(this.toneMapped=t.toneMapped),t.userData!==void 0&&(this.userData=t.userData),t.vertexColors!==void 0&&(typeof t.vertexColors=="number"?this.
vertexColors=t.vertexColors>0:this.vertexColors=t.vertexColors),t.size!==void 0&&(this.size=t.size),t.sizeAttenuation!==void 0&&(this.sizeAttenuation=t.sizeAttenuation),t.map!==void 0&&(this.map=e[t.map]||null),t.matcap!==void 0&&(this.matcap=e[t.matcap]||null),t.alphaMap!==void 0&&(this.alphaMap=e[t.alphaMap]||null),t.bumpMap!==void 0&&(this.bumpMap=e[t.bumpMap]||null),t.bumpScale!==void 0&&(this.bumpScale=t.bumpScale),t.normalMap!==void 0&&(this.normalMap=e[t.normalMap]||null),t.normalMapType!==
void 0&&(this.normalMapType=t.normalMapType),t.normalScale!==void 0){let n=t.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new zt().fromArray(n)}return t.displacementMap!==void 0&&(this.displacementMap=e[t.displacementMap]||null),t.displacementScale!==void 0&&(this.displacementScale=t.displacementScale),t.displacementBias!==void 0&&(this.displacementBias=t.displacementBias),t.roughnessMap!==void 0&&(this.roughnessMap=e[t.roughnessMap]||null),t.metalnessMap!==void 0&&(this.metalnessMap=
e[t.metalnessMap]||null),t.emissiveMap!==void 0&&(this.emissiveMap=e[t.emissiveMap]||null),t.emissiveIntensity!==void 0&&(this.emissiveIntensity=t.emissiveIntensity),t.specularMap!==void 0&&(this.specularMap=e[t.specularMap]||null),t.specularIntensityMap!==void 0&&(this.specularIntensityMap=e[t.specularIntensityMap]||null),t.specularColorMap!==void 0&&(this.specularColorMap=e[t.specularColorMap]||null),t.envMap!==void 0&&(this.envMap=e[t.envMap]||null),t.envMapRotation!==void 0&&this.envMapRotation.
fromArray(t.envMapRotation),t.envMapIntensity!==void 0&&(this.envMapIntensity=t.envMapIntensity),t.reflectivity!==void 0&&(this.reflectivity=t.reflectivity),t.refractionRatio!==void 0&&(this.refractionRatio=t.refractionRatio),t.lightMap!==void 0&&(this.lightMap=e[t.lightMap]||null),t.lightMapIntensity!==void 0&&(this.lightMapIntensity=t.lightMapIntensity),t.aoMap!==void 0&&(this.aoMap=e[t.aoMap]||null),t.aoMapIntensity!==void 0&&(this.aoMapIntensity=t.aoMapIntensity),t.gradientMap!==void 0&&(this.
gradientMap=e[t.gradientMap]||null),t.clearcoatMap!==void 0&&(this.clearcoatMap=e[t.clearcoatMap]||null),t.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=e[t.clearcoatRoughnessMap]||null),t.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=e[t.clearcoatNormalMap]||null),t.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new zt().fromArray(t.clearcoatNormalScale)),t.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=e[t.diffuseRoughnessMap]||null),t.iridescenceMap!==
void 0&&(this.iridescenceMap=e[t.iridescenceMap]||null),t.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=e[t.iridescenceThicknessMap]||null),t.transmissionMap!==void 0&&(this.transmissionMap=e[t.transmissionMap]||null),t.thicknessMap!==void 0&&(this.thicknessMap=e[t.thicknessMap]||null),t.anisotropyMap!==void 0&&(this.anisotropyMap=e[t.anisotropyMap]||null),t.sheenColorMap!==void 0&&(this.sheenColorMap=e[t.sheenColorMap]||null),t.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=
e[t.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(t){this.name=t.name,this.blending=t.blending,this.side=t.side,this.vertexColors=t.vertexColors,this.opacity=t.opacity,this.transparent=t.transparent,this.blendSrc=t.blendSrc,this.blendDst=t.blendDst,this.blendEquation=t.blendEquation,this.blendSrcAlpha=t.blendSrcAlpha,this.blendDstAlpha=t.blendDstAlpha,this.blendEquationAlpha=t.blendEquationAlpha,this.blendColor.copy(t.blendColor),this.blendAlpha=t.blendAlpha,
this.depthFunc=t.depthFunc,this.depthTest=t.depthTest,this.depthWrite=t.depthWrite,this.stencilWriteMask=t.stencilWriteMask,this.stencilFunc=t.stencilFunc,this.stencilRef=t.stencilRef,this.stencilFuncMask=t.stencilFuncMask,this.stencilFail=t.stencilFail,this.stencilZFail=t.stencilZFail,this.stencilZPass=t.stencilZPass,this.stencilWrite=t.stencilWrite;let e=t.clippingPlanes,n=null;if(e!==null){let r=e.length;n=new Array(r);for(let o=0;o!==r;++o)n[o]=e[o].clone()}return this.clippingPlanes=n,this.
clipIntersection=t.clipIntersection,this.clipShadows=t.clipShadows,this.shadowSide=t.shadowSide,this.colorWrite=t.colorWrite,this.precision=t.precision,this.polygonOffset=t.polygonOffset,this.polygonOffsetFactor=t.polygonOffsetFactor,this.polygonOffsetUnits=t.polygonOffsetUnits,this.dithering=t.dithering,this.alphaTest=t.alphaTest,this.alphaHash=t.alphaHash,this.alphaToCoverage=t.alphaToCoverage,this.premultipliedAlpha=t.premultipliedAlpha,this.forceSinglePass=t.forceSinglePass,this.allowOverride=
t.allowOverride,this.visible=t.visible,this.toneMapped=t.toneMapped,this.userData=JSON.parse(JSON.stringify(t.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(t){t===!0&&this.version++}};var us=new X,Zd=new X,Dc=new X,Oc=new X,Fi=class{constructor(t=new X,e=new X(0,0,-1)){this.origin=t,this.direction=e}set(t,e){return this.origin.copy(t),this.direction.copy(e),this}copy(t){return this.origin.copy(t.origin),this.direction.copy(t.direction),this}at(t,e){return e.copy(this.origin).addScaledVector(this.direction,t)}lookAt(t){return this.direction.copy(t).sub(this.origin).normalize(),this}recast(t){return this.origin.copy(this.at(t,us)),this}closestPointToPoint(t,e){e.subVectors(t,this.
origin);let n=e.dot(this.direction);return n<0?e.copy(this.origin):e.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(t){return Math.sqrt(this.distanceSqToPoint(t))}distanceSqToPoint(t){let e=us.subVectors(t,this.origin).dot(this.direction);return e<0?this.origin.distanceToSquared(t):(us.copy(this.origin).addScaledVector(this.direction,e),us.distanceToSquared(t))}distanceSqToSegment(t,e,n,r){Zd.copy(t).add(e).multiplyScalar(.5),Dc.copy(e).sub(t).normalize(),Oc.copy(this.origin).
sub(Zd);let o=t.distanceTo(e)*.5,l=-this.direction.dot(Dc),c=Oc.dot(this.direction),u=-Oc.dot(Dc),d=Oc.lengthSq(),f=Math.abs(1-l*l),g,_,m,b;if(f>0)if(g=l*u-c,_=l*c-u,b=o*f,g>=0)if(_>=-b)if(_<=b){let A=1/f;g*=A,_*=A,m=g*(g+l*_+2*c)+_*(l*g+_+2*u)+d}else _=o,g=Math.max(0,-(l*_+c)),m=-g*g+_*(_+2*u)+d;else _=-o,g=Math.max(0,-(l*_+c)),m=-g*g+_*(_+2*u)+d;else _<=-b?(g=Math.max(0,-(-l*o+c)),_=g>0?-o:Math.min(Math.max(-o,-u),o),m=-g*g+_*(_+2*u)+d):_<=b?(g=0,_=Math.min(Math.max(-o,-u),o),m=_*(_+2*u)+d):(g=
Math.max(0,-(l*o+c)),_=g>0?o:Math.min(Math.max(-o,-u),o),m=-g*g+_*(_+2*u)+d);else _=l>0?-o:o,g=Math.max(0,-(l*_+c)),m=-g*g+_*(_+2*u)+d;return n&&n.copy(this.origin).addScaledVector(this.direction,g),r&&r.copy(Zd).addScaledVector(Dc,_),m}intersectSphere(t,e){if(t.radius<0)return null;us.subVectors(t.center,this.origin);let n=us.dot(this.direction),r=us.dot(us)-n*n,o=t.radius*t.radius;if(r>o)return null;let l=Math.sqrt(o-r),c=n-l,u=n+l;return u<0?null:c<0?this.at(u,e):this.at(c,e)}intersectsSphere(t){
return t.radius<0?!1:this.distanceSqToPoint(t.center)<=t.radius*t.radius}distanceToPlane(t){let e=t.normal.dot(this.direction);if(e===0)return t.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(t.normal)+t.constant)/e;return n>=0?n:null}intersectPlane(t,e){let n=this.distanceToPlane(t);return n===null?null:this.at(n,e)}intersectsPlane(t){let e=t.distanceToPoint(this.origin);return e===0||t.normal.dot(this.direction)*e<0}intersectBox(t,e){let n,r,o,l,c,u,d=1/this.direction.x,f=1/this.
direction.y,g=1/this.direction.z,_=this.origin;return d>=0?(n=(t.min.x-_.x)*d,r=(t.max.x-_.x)*d):(n=(t.max.x-_.x)*d,r=(t.min.x-_.x)*d),f>=0?(o=(t.min.y-_.y)*f,l=(t.max.y-_.y)*f):(o=(t.max.y-_.y)*f,l=(t.min.y-_.y)*f),n>l||o>r||((o>n||isNaN(n))&&(n=o),(l<r||isNaN(r))&&(r=l),g>=0?(c=(t.min.z-_.z)*g,u=(t.max.z-_.z)*g):(c=(t.max.z-_.z)*g,u=(t.min.z-_.z)*g),n>u||c>r)||((c>n||n!==n)&&(n=c),(u<r||r!==r)&&(r=u),r<0)?null:this.at(n>=0?n:r,e)}intersectsBox(t){return this.intersectBox(t,us)!==null}intersectTriangle(t,e,n,r,o){
let l=this.origin,c=this.direction,u=c.x,d=c.y,f=c.z,g=t.x-l.x,_=t.y-l.y,m=t.z-l.z,b=e.x-l.x,A=e.y-l.y,x=e.z-l.z,y=n.x-l.x,C=n.y-l.y,D=n.z-l.z,P=Math.abs(u),O=Math.abs(d),I=Math.abs(f),S,R,z,U,W,Z,H,Y,it,$,nt,tt;if(P>=O&&P>=I?(z=u,Z=g,it=b,tt=y,u>=0?(S=d,R=f,U=_,W=m,H=A,Y=x,$=C,nt=D):(S=f,R=d,U=m,W=_,H=x,Y=A,$=D,nt=C)):O>=I?(z=d,Z=_,it=A,tt=C,d>=0?(S=f,R=u,U=m,W=g,H=x,Y=b,$=D,nt=y):(S=u,R=f,U=g,W=m,H=b,Y=x,$=y,nt=D)):(z=f,Z=m,it=x,tt=D,f>=0?(S=u,R=d,U=g,W=_,H=b,Y=A,$=y,nt=C):(S=d,R=u,U=_,W=g,H=A,
Y=b,$=C,nt=y)),z===0)return null;let et=S/z,ct=R/z,yt=1/z,St=U-et*Z,Bt=W-ct*Z,Q=H-et*it,wt=Y-ct*it,Nt=$-et*tt,Vt=nt-ct*tt,Ct=Nt*wt-Vt*Q,Qt=St*Vt-Bt*Nt,Le=Q*Bt-wt*St;if(r){if(Ct<0||Qt<0||Le<0)return null}else if((Ct<0||Qt<0||Le<0)&&(Ct>0||Qt>0||Le>0))return null;let Gt=Ct+Qt+Le;if(Gt===0)return null;let xe=yt*(Ct*Z+Qt*it+Le*tt);return(Gt>0?xe<0:xe>0)?null:this.at(xe/Gt,o)}applyMatrix4(t){return this.origin.applyMatrix4(t),this.direction.transformDirection(t),this}equals(t){return t.origin.equals(
this.origin)&&t.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},li=class extends kn{constructor(t){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Kt(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new ps,this.combine=yf,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=
1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.lightMap=t.lightMap,this.lightMapIntensity=t.lightMapIntensity,this.aoMap=t.aoMap,this.aoMapIntensity=t.aoMapIntensity,this.specularMap=t.specularMap,this.alphaMap=t.alphaMap,this.envMap=t.envMap,this.envMapRotation.copy(t.envMapRotation),this.combine=t.combine,this.reflectivity=t.reflectivity,this.refractionRatio=t.refractionRatio,
this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this.wireframeLinecap=t.wireframeLinecap,this.wireframeLinejoin=t.wireframeLinejoin,this.fog=t.fog,this}},Y_=new ie,wr=new Fi,Uc=new Bn,K_=new X,Fc=new X,Bc=new X,kc=new X,$_=new X,J_=new X,j_=new X,zc=new zt,Hc=new zt,Vc=new zt,qd=new ve,Gc=new ve,Q_=new X,Wc=new X,Ye=class extends We{constructor(t=new An,e=new li){super(),this.isMesh=!0,this.type="Mesh",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.
morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this.count=t.count,this}updateMorphTargets(){
let e=this.geometry.morphAttributes,n=Object.keys(e);if(n.length>0){let r=e[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let o=0,l=r.length;o<l;o++){let c=r[o].name||String(o);this.morphTargetInfluences.push(0),this.morphTargetDictionary[c]=o}}}}getVertexPosition(t,e){return this.getVertexAttribute("position",t,e)}getVertexAttribute(t,e,n){let r=this.geometry,o=r.attributes[t],l=r.morphAttributes[t],c=r.morphTargetsRelative;n.fromBufferAttribute(o,e);let u=this.
morphTargetInfluences;if(l&&u){Gc.setScalar(0);for(let d=0,f=l.length;d<f;d++){let g=u[d];g!==0&&(qd.fromBufferAttribute(l[d],e),c?Gc.addScaledVector(qd,g):Gc.addScaledVector(qd.sub(n),g))}n.add(Gc)}return n}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){let n=this.geometry,r=this.material,o=this.matrixWorld;r!==void 0&&(n.boundingSphere===null&&n.computeBoundingSphere(),Uc.copy(n.boundingSphere),Uc.applyMatrix4(o),wr.copy(t.ray).recast(t.near),!(Uc.containsPoint(wr.origin)===
!1&&(wr.intersectSphere(Uc,K_)===null||wr.origin.distanceToSquared(K_)>(t.far-t.near)**2))&&(Y_.copy(o).invert(),wr.copy(t.ray).applyMatrix4(Y_),!(n.boundingBox!==null&&wr.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(t,e,wr)))}_computeIntersections(t,e,n){let r,o=this.geometry,l=this.material,c=o.index,u=o.attributes.position,d=o.attributes.uv,f=o.attributes.uv1,g=o.attributes.normal,_=o.groups,m=o.drawRange;if(c!==null)if(Array.isArray(l))for(let b=0,A=_.length;b<A;b++){let x=_[b],
y=l[x.materialIndex],C=Math.max(x.start,m.start),D=Math.min(c.count,Math.min(x.start+x.count,m.start+m.count));for(let P=C,O=D;P<O;P+=3){let I=c.getX(P),S=c.getX(P+1),R=c.getX(P+2);r=Xc(this,y,t,n,d,f,g,I,S,R),r&&(r.faceIndex=Math.floor(P/3),r.face.materialIndex=x.materialIndex,e.push(r))}}else{let b=Math.max(0,m.start),A=Math.min(c.count,m.start+m.count);for(let x=b,y=A;x<y;x+=3){let C=c.getX(x),D=c.getX(x+1),P=c.getX(x+2);r=Xc(this,l,t,n,d,f,g,C,D,P),r&&(r.faceIndex=Math.floor(x/3),e.push(r))}}else if(u!==
void 0)if(Array.isArray(l))for(let b=0,A=_.length;b<A;b++){let x=_[b],y=l[x.materialIndex],C=Math.max(x.start,m.start),D=Math.min(u.count,Math.min(x.start+x.count,m.start+m.count));for(let P=C,O=D;P<O;P+=3){let I=P,S=P+1,R=P+2;r=Xc(this,y,t,n,d,f,g,I,S,R),r&&(r.faceIndex=Math.floor(P/3),r.face.materialIndex=x.materialIndex,e.push(r))}}else{let b=Math.max(0,m.start),A=Math.min(u.count,m.start+m.count);for(let x=b,y=A;x<y;x+=3){let C=x,D=x+1,P=x+2;r=Xc(this,l,t,n,d,f,g,C,D,P),r&&(r.faceIndex=Math.
floor(x/3),e.push(r))}}}};function Vx(i,t,e,n,r,o,l,c){let u;if(t.side===Rn?u=n.intersectTriangle(l,o,r,!0,c):u=n.intersectTriangle(r,o,l,t.side===Hi,c),u===null)return null;Wc.copy(c),Wc.applyMatrix4(i.matrixWorld);let d=e.ray.origin.distanceTo(Wc);return d<e.near||d>e.far?null:{distance:d,point:Wc.clone(),object:i}}function Xc(i,t,e,n,r,o,l,c,u,d){i.getVertexAttribute("position",c,Fc),i.getVertexAttribute("position",u,Bc),i.getVertexAttribute("position",d,kc);let f=Vx(i,t,e,n,Fc,Bc,kc,Q_);if(f){
let g=new X;Ga.getBarycoord(Q_,Fc,Bc,kc,g),r&&(i.getVertexAttribute("uv",c,zc),i.getVertexAttribute("uv",u,Hc),i.getVertexAttribute("uv",d,Vc),f.uv=new zt().addScaledVector(zc,g.x).addScaledVector(Hc,g.y).addScaledVector(Vc,g.z)),o&&(i.getVertexAttribute("uv1",c,zc),i.getVertexAttribute("uv1",u,Hc),i.getVertexAttribute("uv1",d,Vc),f.uv1=new zt().addScaledVector(zc,g.x).addScaledVector(Hc,g.y).addScaledVector(Vc,g.z)),l&&(i.getVertexAttribute("normal",c,$_),i.getVertexAttribute("normal",u,J_),i.getVertexAttribute(
"normal",d,j_),f.normal=new X().addScaledVector($_,g.x).addScaledVector(J_,g.y).addScaledVector(j_,g.z),f.normal.dot(n.direction)>0&&f.normal.multiplyScalar(-1));let _={a:c,b:u,c:d,normal:new X,materialIndex:0};Ga.getNormal(Fc,Bc,kc,_.normal),f.face=_,f.barycoord=g}return f}var La=new ve,tg=new ve,eg=new ve,ng=new ve,Ia=new ve,Zc=new X,Yd=new Bn,ig=new ie,Kd=new Fi,Wa=class extends Ye{constructor(t,e){super(t,e),this.isSkinnedMesh=!0,this.type="SkinnedMesh",this.bindMode=Qd,this.bindMatrix=new ie,
this.bindMatrixInverse=new ie,this.boundingBox=null,this.boundingSphere=null}computeBoundingBox(){let t=this.geometry;this.boundingBox===null&&(this.boundingBox=new En),this.boundingBox.makeEmpty();let e=t.getAttribute("position");for(let n=0;n<e.count;n++)this.getVertexPosition(n,Zc),this.boundingBox.expandByPoint(Zc)}computeBoundingSphere(){let t=this.geometry;this.boundingSphere===null&&(this.boundingSphere=new Bn),this.boundingSphere.makeEmpty();let e=t.getAttribute("position");for(let n=0;n<
e.count;n++)this.getVertexPosition(n,Zc),this.boundingSphere.expandByPoint(Zc)}copy(t,e){return super.copy(t,e),this.bindMode=t.bindMode,this.bindMatrix.copy(t.bindMatrix),this.bindMatrixInverse.copy(t.bindMatrixInverse),this.skeleton=t.skeleton,this.boundingBox=t.boundingBox!==null?t.boundingBox.clone():null,this.boundingSphere=t.boundingSphere!==null?t.boundingSphere.clone():null,this}raycast(t,e){let n=this.material,r=this.matrixWorld;n!==void 0&&(this.boundingSphere===null&&this.computeBoundingSphere(),
Yd.copy(this.boundingSphere),Yd.applyMatrix4(r),t.ray.intersectsSphere(Yd)!==!1&&(ig.copy(r).invert(),Kd.copy(t.ray).applyMatrix4(ig),!(this.boundingBox!==null&&Kd.intersectsBox(this.boundingBox)===!1)&&this._computeIntersections(t,e,Kd)))}getVertexAttribute(t,e,n){return super.getVertexAttribute(t,e,n),t==="position"?this.applyBoneTransform(e,n):(t==="normal"||t==="tangent")&&(Ia.set(n.x,n.y,n.z,0),this.applyBoneTransform(e,Ia),n.x=Ia.x,n.y=Ia.y,n.z=Ia.z),n}bind(t,e){this.skeleton=t,e===void 0&&
(this.updateMatrixWorld(!0),this.skeleton.calculateInverses(),e=this.matrixWorld),this.bindMatrix.copy(e),this.bindMatrixInverse.copy(e).invert()}pose(){this.skeleton.pose()}normalizeSkinWeights(){let t=new ve,e=this.geometry.attributes.skinWeight;for(let n=0,r=e.count;n<r;n++){t.fromBufferAttribute(e,n);let o=1/t.manhattanLength();o!==1/0?t.multiplyScalar(o):t.set(1,0,0,0),e.setXYZW(n,t.x,t.y,t.z,t.w)}}updateMatrixWorld(t){super.updateMatrixWorld(t),this.bindMode===Qd?this.bindMatrixInverse.copy(
this.matrixWorld).invert():this.bindMode===Yg?this.bindMatrixInverse.copy(this.bindMatrix).invert():Ht("SkinnedMesh: Unrecognized bindMode: "+this.bindMode)}applyBoneTransform(t,e){let n=this.skeleton,r=this.geometry;tg.fromBufferAttribute(r.attributes.skinIndex,t),eg.fromBufferAttribute(r.attributes.skinWeight,t),e.isVector4?(La.copy(e),e.set(0,0,0,0)):(La.set(e.x,e.y,e.z,1),e.set(0,0,0)),La.applyMatrix4(this.bindMatrix);for(let o=0;o<4;o++){let l=eg.getComponent(o);if(l!==0){let c=tg.getComponent(
o);ng.copy(La).applyMatrix4(n.boneInverses[c]).applyMatrix4(n.bones[c].matrixWorld),e.addScaledVector(ng,l)}}return e.isVector4&&(e.w=La.w),e.applyMatrix4(this.bindMatrixInverse)}},Io=class extends We{constructor(){super(),this.isBone=!0,this.type="Bone"}},No=class extends hn{constructor(t=null,e=1,n=1,r,o,l,c,u,d=Oe,f=Oe,g,_){super(null,l,c,u,d,f,r,o,g,_),this.isDataTexture=!0,this.image={data:t,width:e,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}},sg=new ie,Gx=new ie,
Xa=class i{constructor(t=[],e=[]){this.uuid=Xi(),this.bones=t.slice(0),this.boneInverses=e,this.boneMatrices=null,this.previousBoneMatrices=null,this.boneTexture=null,this.previousBoneTexture=null,this.init()}init(){let t=this.bones,e=this.boneInverses;if(this.boneMatrices=new Float32Array(t.length*16),e.length===0)this.calculateInverses();else if(t.length!==e.length){Ht("Skeleton: Number of inverse bone matrices does not match amount of bones."),this.boneInverses=[];for(let n=0,r=this.bones.length;n<
r;n++)this.boneInverses.push(new ie)}}calculateInverses(){this.boneInverses.length=0;for(let t=0,e=this.bones.length;t<e;t++){let n=new ie;this.bones[t]&&n.copy(this.bones[t].matrixWorld).invert(),this.boneInverses.push(n)}}pose(){for(let t=0,e=this.bones.length;t<e;t++){let n=this.bones[t];n&&n.matrixWorld.copy(this.boneInverses[t]).invert()}for(let t=0,e=this.bones.length;t<e;t++){let n=this.bones[t];n&&(n.parent&&n.parent.isBone?(n.matrix.copy(n.parent.matrixWorld).invert(),n.matrix.multiply(
n.matrixWorld)):n.matrix.copy(n.matrixWorld),n.matrix.decompose(n.position,n.quaternion,n.scale))}}update(){let t=this.bones,e=this.boneInverses,n=this.boneMatrices,r=this.boneTexture;for(let o=0,l=t.length;o<l;o++){let c=t[o]?t[o].matrixWorld:Gx;sg.multiplyMatrices(c,e[o]),sg.toArray(n,o*16)}r!==null&&(r.needsUpdate=!0)}clone(){return new i(this.bones,this.boneInverses)}computeBoneTexture(){let t=Math.sqrt(this.bones.length*4);t=Math.ceil(t/4)*4,t=Math.max(t,4);let e=new Float32Array(t*t*4);e.set(
this.boneMatrices);let n=new No(e,t,t,hi,Pn);return n.needsUpdate=!0,this.boneMatrices=e,this.boneTexture=n,this}getBoneByName(t){for(let e=0,n=this.bones.length;e<n;e++){let r=this.bones[e];if(r.name===t)return r}}dispose(){this.boneTexture!==null&&(this.boneTexture.dispose(),this.boneTexture=null),this.previousBoneTexture!==null&&(this.previousBoneTexture.dispose(),this.previousBoneTexture=null)}fromJSON(t,e){this.uuid=t.uuid;for(let n=0,r=t.bones.length;n<r;n++){let o=t.bones[n],l=e[o];l===void 0&&
(Ht("Skeleton: No bone found with UUID:",o),l=new Io),this.bones.push(l),this.boneInverses.push(new ie().fromArray(t.boneInverses[n]))}return this.init(),this}toJSON(){let t={metadata:{version:4.7,type:"Skeleton",generator:"Skeleton.toJSON"},bones:[],boneInverses:[]};t.uuid=this.uuid;let e=this.bones,n=this.boneInverses;for(let r=0,o=e.length;r<o;r++){let l=e[r];t.bones.push(l.uuid);let c=n[r];t.boneInverses.push(c.toArray())}return t}},ms=class extends pn{constructor(t,e,n,r=1){super(t,e,n),this.
isInstancedBufferAttribute=!0,this.meshPerAttribute=r}copy(t){return super.copy(t),this.meshPerAttribute=t.meshPerAttribute,this}toJSON(){let t=super.toJSON();return t.meshPerAttribute=this.meshPerAttribute,t.isInstancedBufferAttribute=!0,t}},mo=new ie,rg=new ie,qc=[],og=new En,Wx=new ie,Na=new Ye,Da=new Bn,Za=class extends Ye{constructor(t,e,n){super(t,e),this.isInstancedMesh=!0,this.instanceMatrix=new ms(new Float32Array(n*16),16),this.instanceColor=null,this.morphTexture=null,this.previousMorphTexture=
null,this.count=n,this.boundingBox=null,this.boundingSphere=null;for(let r=0;r<n;r++)this.setMatrixAt(r,Wx)}computeBoundingBox(){let t=this.geometry,e=this.count;this.boundingBox===null&&(this.boundingBox=new En),t.boundingBox===null&&t.computeBoundingBox(),this.boundingBox.makeEmpty();for(let n=0;n<e;n++)this.getMatrixAt(n,mo),og.copy(t.boundingBox).applyMatrix4(mo),this.boundingBox.union(og)}computeBoundingSphere(){let t=this.geometry,e=this.count;this.boundingSphere===null&&(this.boundingSphere=
new Bn),t.boundingSphere===null&&t.computeBoundingSphere(),this.boundingSphere.makeEmpty();for(let n=0;n<e;n++)this.getMatrixAt(n,mo),Da.copy(t.boundingSphere).applyMatrix4(mo),this.boundingSphere.union(Da)}copy(t,e){return super.copy(t,e),this.instanceMatrix.copy(t.instanceMatrix),this.morphTexture=t.morphTexture!==null?t.morphTexture.clone():null,this.instanceColor=t.instanceColor!==null?t.instanceColor.clone():null,this.count=t.count,this.boundingBox=t.boundingBox!==null?t.boundingBox.clone():
null,this.boundingSphere=t.boundingSphere!==null?t.boundingSphere.clone():null,this}getColorAt(t,e){return this.instanceColor===null?e.setRGB(1,1,1):e.fromArray(this.instanceColor.array,t*3)}getMatrixAt(t,e){return e.fromArray(this.instanceMatrix.array,t*16)}getMorphAt(t,e){let n=e.morphTargetInfluences,r=this.morphTexture.source.data.data,o=n.length+1,l=t*o+1;for(let c=0;c<n.length;c++)n[c]=r[l+c]}raycast(t,e){let n=this.matrixWorld,r=this.count;if(Na.geometry=this.geometry,Na.material=this.material,
Na.material!==void 0&&(this.boundingSphere===null&&this.computeBoundingSphere(),Da.copy(this.boundingSphere),Da.applyMatrix4(n),t.ray.intersectsSphere(Da)!==!1))for(let o=0;o<r;o++){this.getMatrixAt(o,mo),rg.multiplyMatrices(n,mo),Na.matrixWorld=rg,Na.raycast(t,qc);for(let l=0,c=qc.length;l<c;l++){let u=qc[l];u.instanceId=o,u.object=this,e.push(u)}qc.length=0}}setColorAt(t,e){return this.instanceColor===null&&(this.instanceColor=new ms(new Float32Array(this.instanceMatrix.count*3).fill(1),3)),e.
toArray(this.instanceColor.array,t*3),this}setMatrixAt(t,e){return e.toArray(this.instanceMatrix.array,t*16),this}setMorphAt(t,e){let n=e.morphTargetInfluences,r=n.length+1;this.morphTexture===null&&(this.morphTexture=new No(new Float32Array(r*this.count),r,this.count,Nh,Pn));let o=this.morphTexture.source.data.data,l=0;for(let d=0;d<n.length;d++)l+=n[d];let c=this.geometry.morphTargetsRelative?1:1-l,u=r*t;return o[u]=c,o.set(n,u+1),this}updateMorphTargets(){}dispose(){super.dispose(),this.instanceMatrix.
dispose(),this.instanceColor!==null&&this.instanceColor.dispose(),this.morphTexture!==null&&(this.morphTexture.dispose(),this.morphTexture=null),this.previousMorphTexture!==null&&(this.previousMorphTexture.dispose(),this.previousMorphTexture=null)}},Tr=new Bn,Xx=new zt(.5,.5),Yc=new X,Ws=class{constructor(t=new $n,e=new $n,n=new $n,r=new $n,o=new $n,l=new $n){this.planes=[t,e,n,r,o,l]}set(t,e,n,r,o,l){let c=this.planes;return c[0].copy(t),c[1].copy(e),c[2].copy(n),c[3].copy(r),c[4].copy(o),c[5].
copy(l),this}copy(t){let e=this.planes;for(let n=0;n<6;n++)e[n].copy(t.planes[n]);return this}setFromProjectionMatrix(t,e=oi,n=!1){let r=this.planes,o=t.elements,l=o[0],c=o[1],u=o[2],d=o[3],f=o[4],g=o[5],_=o[6],m=o[7],b=o[8],A=o[9],x=o[10],y=o[11],C=o[12],D=o[13],P=o[14],O=o[15];if(r[0].setComponents(d-l,m-f,y-b,O-C).normalize(),r[1].setComponents(d+l,m+f,y+b,O+C).normalize(),r[2].setComponents(d+c,m+g,y+A,O+D).normalize(),r[3].setComponents(d-c,m-g,y-A,O-D).normalize(),n)r[4].setComponents(u,_,
x,P).normalize(),r[5].setComponents(d-u,m-_,y-x,O-P).normalize();else if(r[4].setComponents(d-u,m-_,y-x,O-P).normalize(),e===oi)r[5].setComponents(d+u,m+_,y+x,O+P).normalize();else if(e===bo)r[5].setComponents(u,_,x,P).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+e);return this}intersectsObject(t){if(t.boundingSphere!==void 0)t.boundingSphere===null&&t.computeBoundingSphere(),Tr.copy(t.boundingSphere).applyMatrix4(t.matrixWorld);else{let e=t.
geometry;e.boundingSphere===null&&e.computeBoundingSphere(),Tr.copy(e.boundingSphere).applyMatrix4(t.matrixWorld)}return this.intersectsSphere(Tr)}intersectsSprite(t){Tr.center.set(0,0,0);let e=Xx.distanceTo(t.center);return Tr.radius=.7071067811865476+e,Tr.applyMatrix4(t.matrixWorld),this.intersectsSphere(Tr)}intersectsSphere(t){let e=this.planes,n=t.center,r=-t.radius;for(let o=0;o<6;o++)if(e[o].distanceToPoint(n)<r)return!1;return!0}intersectsBox(t){let e=this.planes;for(let n=0;n<6;n++){let r=e[n];
if(Yc.x=r.normal.x>0?t.max.x:t.min.x,Yc.y=r.normal.y>0?t.max.y:t.min.y,Yc.z=r.normal.z>0?t.max.z:t.min.z,r.distanceToPoint(Yc)<0)return!1}return!0}containsPoint(t){let e=this.planes;for(let n=0;n<6;n++)if(e[n].distanceToPoint(t)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},ag=new ie,ph=class i{constructor(){this.coordinateSystem=oi,this._frustums=[],this._count=0}setFromArrayCamera(t){let e=t.cameras,n=this._frustums;for(let r=0;r<e.length;r++){let o=e[r];ag.multiplyMatrices(
o.projectionMatrix,o.matrixWorldInverse),n[r]===void 0&&(n[r]=new Ws),n[r].setFromProjectionMatrix(ag,o.coordinateSystem,o.reversedDepth)}return this._count=e.length,this}getFrustum(t){return this._frustums[t]}intersectsObject(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsObject(t))return!0;return!1}intersectsSprite(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsSprite(t))return!0;return!1}intersectsSphere(t){let e=this._frustums;for(let n=0;n<this.
_count;n++)if(e[n].intersectsSphere(t))return!0;return!1}intersectsBox(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].intersectsBox(t))return!0;return!1}containsPoint(t){let e=this._frustums;for(let n=0;n<this._count;n++)if(e[n].containsPoint(t))return!0;return!1}copy(t){this.coordinateSystem=t.coordinateSystem;let e=this._frustums,n=t._frustums;for(let r=0;r<t._count;r++)e[r]===void 0&&(e[r]=new Ws),e[r].copy(n[r]);return this._count=t._count,this}clone(){return new i().copy(this)}};var Do=class extends kn{constructor(t){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new Kt(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.linewidth=t.linewidth,this.linecap=t.linecap,this.linejoin=t.linejoin,this.fog=t.fog,this}},mh=new X,_h=new X,lg=new ie,Oa=new Fi,Kc=new Bn,$d=new X,cg=new X,Rr=class extends We{constructor(t=new An,e=new Do){
super(),this.isLine=!0,this.type="Line",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?
t.material.slice():t.material,this.geometry=t.geometry,this}computeLineDistances(){let t=this.geometry;if(t.index===null){let e=t.attributes.position,n=[0];for(let r=1,o=e.count;r<o;r++)mh.fromBufferAttribute(e,r-1),_h.fromBufferAttribute(e,r),n[r]=n[r-1],n[r]+=mh.distanceTo(_h);t.setAttribute("lineDistance",new cn(n,1))}else Ht("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){
let n=this.geometry,r=this.matrixWorld,o=t.params.Line.threshold,l=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),Kc.copy(n.boundingSphere),Kc.applyMatrix4(r),Kc.radius+=o,t.ray.intersectsSphere(Kc)===!1)return;lg.copy(r).invert(),Oa.copy(t.ray).applyMatrix4(lg);let c=o/r.getMaxScaleOnAxis(),u=c*c,d=this.isLineSegments?2:1,f=n.index,_=n.attributes.position;if(f!==null){let m=Math.max(0,l.start),b=Math.min(f.count,l.start+l.count);for(let A=m,x=b-1;A<x;A+=d){let y=f.getX(A),C=f.
getX(A+1),D=$c(this,t,Oa,u,y,C,A);D&&e.push(D)}if(this.isLineLoop){let A=f.getX(b-1),x=f.getX(m),y=$c(this,t,Oa,u,A,x,b-1);y&&e.push(y)}}else{let m=Math.max(0,l.start),b=Math.min(_.count,l.start+l.count);for(let A=m,x=b-1;A<x;A+=d){let y=$c(this,t,Oa,u,A,A+1,A);y&&e.push(y)}if(this.isLineLoop){let A=$c(this,t,Oa,u,b-1,m,b-1);A&&e.push(A)}}}updateMorphTargets(){let e=this.geometry.morphAttributes,n=Object.keys(e);if(n.length>0){let r=e[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary=
{};for(let o=0,l=r.length;o<l;o++){let c=r[o].name||String(o);this.morphTargetInfluences.push(0),this.morphTargetDictionary[c]=o}}}}};function $c(i,t,e,n,r,o,l){let c=i.geometry.attributes.position;if(mh.fromBufferAttribute(c,r),_h.fromBufferAttribute(c,o),e.distanceSqToSegment(mh,_h,$d,cg)>n)return;$d.applyMatrix4(i.matrixWorld);let d=t.ray.origin.distanceTo($d);if(!(d<t.near||d>t.far))return{distance:d,point:cg.clone().applyMatrix4(i.matrixWorld),index:l,face:null,faceIndex:null,barycoord:null,
object:i}}var hg=new X,ug=new X,qa=class extends Rr{constructor(t,e){super(t,e),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let t=this.geometry;if(t.index===null){let e=t.attributes.position,n=[];for(let r=0,o=e.count;r<o;r+=2)hg.fromBufferAttribute(e,r),ug.fromBufferAttribute(e,r+1),n[r]=r===0?0:n[r-1],n[r+1]=n[r]+hg.distanceTo(ug);t.setAttribute("lineDistance",new cn(n,1))}else Ht("LineSegments.computeLineDistances(): Computation only possible with non-indexed Buffer\
Geometry.");return this}},Ya=class extends Rr{constructor(t,e){super(t,e),this.isLineLoop=!0,this.type="LineLoop"}},Oo=class extends kn{constructor(t){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new Kt(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(t)}copy(t){return super.copy(t),this.color.copy(t.color),this.map=t.map,this.alphaMap=t.alphaMap,this.size=t.size,this.sizeAttenuation=t.sizeAttenuation,this.fog=t.fog,
this}},dg=new ie,rf=new Fi,Jc=new Bn,jc=new X,Ka=class extends We{constructor(t=new An,e=new Oo){super(),this.isPoints=!0,this.type="Points",this.geometry=t,this.material=e,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(t,e){return super.copy(t,e),t.morphTargetInfluences!==void 0?this.morphTargetInfluences=t.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,t.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign(
{},t.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(t.material)?t.material.slice():t.material,this.geometry=t.geometry,this}intersectsFrustum(t){return t.intersectsObject(this)}raycast(t,e){let n=this.geometry,r=this.matrixWorld,o=t.params.Points.threshold,l=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),Jc.copy(n.boundingSphere),Jc.applyMatrix4(r),Jc.radius+=o,t.ray.intersectsSphere(Jc)===!1)return;dg.copy(r).invert(),rf.copy(t.ray).applyMatrix4(
dg);let c=o/r.getMaxScaleOnAxis(),u=c*c,d=n.index,g=n.attributes.position;if(d!==null){let _=Math.max(0,l.start),m=Math.min(d.count,l.start+l.count);for(let b=_,A=m;b<A;b++){let x=d.getX(b);jc.fromBufferAttribute(g,x),fg(jc,x,u,r,t,e,this)}}else{let _=Math.max(0,l.start),m=Math.min(g.count,l.start+l.count);for(let b=_,A=m;b<A;b++)jc.fromBufferAttribute(g,b),fg(jc,b,u,r,t,e,this)}}updateMorphTargets(){let e=this.geometry.morphAttributes,n=Object.keys(e);if(n.length>0){let r=e[n[0]];if(r!==void 0){
this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let o=0,l=r.length;o<l;o++){let c=r[o].name||String(o);this.morphTargetInfluences.push(0),this.morphTargetDictionary[c]=o}}}}};function fg(i,t,e,n,r,o,l){let c=rf.distanceSqToPoint(i);if(c<e){let u=new X;rf.closestPointToPoint(i,u),u.applyMatrix4(n);let d=r.ray.origin.distanceTo(u);if(d<r.near||d>r.far)return;o.push({distance:d,distanceToRay:Math.sqrt(c),point:u,index:t,face:null,faceIndex:null,barycoord:null,object:l})}}var $a=class extends hn{constructor(t=[],e=bs,n,r,o,l,c,u,d,f){super(t,e,n,r,o,l,c,u,d,f),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(t){this.image=t}};var _s=class extends hn{constructor(t,e,n=Mi,r,o,l,c=Oe,u=Oe,d,f=Ui,g=1){if(f!==Ui&&f!==Wi)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let _={width:t,height:e,depth:g};super(_,r,o,l,c,u,f,n,d),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(t){return super.copy(t),this.source=new To(Object.assign({},t.image)),this.compareFunction=t.compareFunction,this}toJSON(t){let e=super.toJSON(t);return e.
compareFunction=this.compareFunction,e}},Ja=class extends _s{constructor(t,e=Mi,n=bs,r,o,l=Oe,c=Oe,u,d=Ui){let f={width:t,height:t,depth:1},g=[f,f,f,f,f,f];super(t,t,e,n,r,o,l,c,u,d),this.image=g,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(t){this.image=t}},ja=class extends hn{constructor(t=null){super(),this.sourceTexture=t,this.isExternalTexture=!0}copy(t){return super.copy(t),this.sourceTexture=t.sourceTexture,this}},Xs=class i extends An{constructor(t=1,e=1,n=1,r=1,o=1,l=1){
super(),this.type="BoxGeometry",this.parameters={width:t,height:e,depth:n,widthSegments:r,heightSegments:o,depthSegments:l};let c=this;r=Math.floor(r),o=Math.floor(o),l=Math.floor(l);let u=[],d=[],f=[],g=[],_=0,m=0;b("z","y","x",-1,-1,n,e,t,l,o,0),b("z","y","x",1,-1,n,e,-t,l,o,1),b("x","z","y",1,1,t,n,e,r,l,2),b("x","z","y",1,-1,t,n,-e,r,l,3),b("x","y","z",1,-1,t,e,n,r,o,4),b("x","y","z",-1,-1,t,e,-n,r,o,5),this.setIndex(u),this.setAttribute("position",new cn(d,3)),this.setAttribute("normal",new cn(
f,3)),this.setAttribute("uv",new cn(g,2));function b(A,x,y,C,D,P,O,I,S,R,z){let U=P/S,W=O/R,Z=P/2,H=O/2,Y=I/2,it=S+1,$=R+1,nt=0,tt=0,et=new X;for(let ct=0;ct<$;ct++){let yt=ct*W-H;for(let St=0;St<it;St++){let Bt=St*U-Z;et[A]=Bt*C,et[x]=yt*D,et[y]=Y,d.push(et.x,et.y,et.z),et[A]=0,et[x]=0,et[y]=I>0?1:-1,f.push(et.x,et.y,et.z),g.push(St/S),g.push(1-ct/R),nt+=1}}for(let ct=0;ct<R;ct++)for(let yt=0;yt<S;yt++){let St=_+yt+it*ct,Bt=_+yt+it*(ct+1),Q=_+(yt+1)+it*(ct+1),wt=_+(yt+1)+it*ct;u.push(St,Bt,wt),
u.push(Bt,Q,wt),tt+=6}c.addGroup(m,tt,z),m+=tt,_+=nt}}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.width,t.height,t.depth,t.widthSegments,t.heightSegments,t.depthSegments)}};var gh=class i extends An{constructor(t=1,e=1,n=1,r=32,o=1,l=!1,c=0,u=Math.PI*2){super(),this.type="CylinderGeometry",this.parameters={radiusTop:t,radiusBottom:e,height:n,radialSegments:r,heightSegments:o,openEnded:l,thetaStart:c,thetaLength:u};let d=this;r=Math.floor(r),o=Math.floor(o);let f=[],g=[],_=[],m=[],b=0,A=[],x=n/2,y=0;C(),l===!1&&(t>0&&D(!0),e>0&&D(!1)),this.setIndex(f),this.setAttribute("position",new cn(g,3)),this.setAttribute("normal",new cn(_,3)),this.setAttribute("uv",new cn(m,2));
function C(){let P=new X,O=new X,I=0,S=(e-t)/n;for(let R=0;R<=o;R++){let z=[],U=R/o,W=U*(e-t)+t;for(let Z=0;Z<=r;Z++){let H=Z/r,Y=H*u+c,it=Math.sin(Y),$=Math.cos(Y);O.x=W*it,O.y=-U*n+x,O.z=W*$,g.push(O.x,O.y,O.z),P.set(it,S,$).normalize(),_.push(P.x,P.y,P.z),m.push(H,1-U),z.push(b++)}A.push(z)}for(let R=0;R<r;R++)for(let z=0;z<o;z++){let U=A[z][R],W=A[z+1][R],Z=A[z+1][R+1],H=A[z][R+1];(t>0||z!==0)&&(f.push(U,W,H),I+=3),(e>0||z!==o-1)&&(f.push(W,Z,H),I+=3)}d.addGroup(y,I,0),y+=I}function D(P){let O=b,
I=new zt,S=new X,R=0,z=P===!0?t:e,U=P===!0?1:-1;for(let Z=1;Z<=r;Z++)g.push(0,x*U,0),_.push(0,U,0),m.push(.5,.5),b++;let W=b;for(let Z=0;Z<=r;Z++){let Y=Z/r*u+c,it=Math.cos(Y),$=Math.sin(Y);S.x=z*$,S.y=x*U,S.z=z*it,g.push(S.x,S.y,S.z),_.push(0,U,0),I.x=it*.5+.5,I.y=$*.5*U+.5,m.push(I.x,I.y),b++}for(let Z=0;Z<r;Z++){let H=O+Z,Y=W+Z;P===!0?f.push(Y,Y+1,H):f.push(Y+1,Y,H),R+=3}d.addGroup(y,R,P===!0?1:2),y+=R}}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){
return new i(t.radiusTop,t.radiusBottom,t.height,t.radialSegments,t.heightSegments,t.openEnded,t.thetaStart,t.thetaLength)}},Qa=class i extends gh{constructor(t=1,e=1,n=32,r=1,o=!1,l=0,c=Math.PI*2){super(0,t,e,n,r,o,l,c),this.type="ConeGeometry",this.parameters={radius:t,height:e,radialSegments:n,heightSegments:r,openEnded:o,thetaStart:l,thetaLength:c}}static fromJSON(t){return new i(t.radius,t.height,t.radialSegments,t.heightSegments,t.openEnded,t.thetaStart,t.thetaLength)}};var tl=class i extends An{constructor(t=1,e=1,n=1,r=1){super(),this.type="PlaneGeometry",this.parameters={width:t,height:e,widthSegments:n,heightSegments:r};let o=t/2,l=e/2,c=Math.floor(n),u=Math.floor(r),d=c+1,f=u+1,g=t/c,_=e/u,m=[],b=[],A=[],x=[];for(let y=0;y<f;y++){let C=y*_-l;for(let D=0;D<d;D++){let P=D*g-o;b.push(P,-C,0),A.push(0,0,1),x.push(D/c),x.push(1-y/u)}}for(let y=0;y<u;y++)for(let C=0;C<c;C++){let D=C+d*y,P=C+d*(y+1),O=C+1+d*(y+1),I=C+1+d*y;m.push(D,P,I),m.push(P,O,I)}this.setIndex(
m),this.setAttribute("position",new cn(b,3)),this.setAttribute("normal",new cn(A,3)),this.setAttribute("uv",new cn(x,2))}copy(t){return super.copy(t),this.parameters=Object.assign({},t.parameters),this}static fromJSON(t){return new i(t.width,t.height,t.widthSegments,t.heightSegments)}};function Fr(i){let t={};for(let e in i){t[e]={};for(let n in i[e]){let r=i[e][n];if(pg(r))r.isRenderTargetTexture?(Ht("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),t[e][n]=null):t[e][n]=r.clone();else if(Array.isArray(r))if(pg(r[0])){let o=[];for(let l=0,c=r.length;l<c;l++)o[l]=r[l].clone();t[e][n]=o}else t[e][n]=r.slice();else t[e][n]=r}}return t}function yn(i){let t={};for(let e=0;e<i.length;e++){let n=Fr(i[e]);for(let r in n)t[r]=n[r]}return t}
function pg(i){return i&&(i.isColor||i.isMatrix3||i.isMatrix4||i.isVector2||i.isVector3||i.isVector4||i.isTexture||i.isQuaternion)}function Zx(i){let t=[];for(let e=0;e<i.length;e++)t.push(i[e].clone());return t}function Gf(i){let t=i.getRenderTarget();return t===null?i.outputColorSpace:t.isXRRenderTarget===!0?t.texture.colorSpace:ce.workingColorSpace}var cv={clone:Fr,merge:yn},qx=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,Yx=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,Bi=class extends kn{constructor(t){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=qx,this.fragmentShader=Yx,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,
this.glslVersion=null,t!==void 0&&this.setValues(t)}copy(t){return super.copy(t),this.fragmentShader=t.fragmentShader,this.vertexShader=t.vertexShader,this.uniforms=Fr(t.uniforms),this.uniformsGroups=Zx(t.uniformsGroups),this.defines=Object.assign({},t.defines),this.linewidth=t.linewidth,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this.fog=t.fog,this.lights=t.lights,this.clipping=t.clipping,this.extensions=Object.assign({},t.extensions),this.glslVersion=t.glslVersion,
this.defaultAttributeValues=Object.assign({},t.defaultAttributeValues),this.index0AttributeName=t.index0AttributeName,this.uniformsNeedUpdate=t.uniformsNeedUpdate,this}toJSON(t){let e=super.toJSON(t);e.glslVersion=this.glslVersion,e.uniforms={};for(let r in this.uniforms){let l=this.uniforms[r].value;l&&l.isTexture?e.uniforms[r]={type:"t",value:l.toJSON(t).uuid}:l&&l.isColor?e.uniforms[r]={type:"c",value:l.getHex()}:l&&l.isVector2?e.uniforms[r]={type:"v2",value:l.toArray()}:l&&l.isVector3?e.uniforms[r]=
{type:"v3",value:l.toArray()}:l&&l.isVector4?e.uniforms[r]={type:"v4",value:l.toArray()}:l&&l.isMatrix3?e.uniforms[r]={type:"m3",value:l.toArray()}:l&&l.isMatrix4?e.uniforms[r]={type:"m4",value:l.toArray()}:e.uniforms[r]={value:l}}Object.keys(this.defines).length>0&&(e.defines=this.defines),e.vertexShader=this.vertexShader,e.fragmentShader=this.fragmentShader,e.lights=this.lights,e.clipping=this.clipping;let n={};for(let r in this.extensions)this.extensions[r]===!0&&(n[r]=!0);return Object.keys(
n).length>0&&(e.extensions=n),e}fromJSON(t,e){if(super.fromJSON(t,e),t.uniforms!==void 0)for(let n in t.uniforms){let r=t.uniforms[n];switch(this.uniforms[n]={},r.type){case"t":this.uniforms[n].value=e[r.value]||null;break;case"c":this.uniforms[n].value=new Kt().setHex(r.value);break;case"v2":this.uniforms[n].value=new zt().fromArray(r.value);break;case"v3":this.uniforms[n].value=new X().fromArray(r.value);break;case"v4":this.uniforms[n].value=new ve().fromArray(r.value);break;case"m3":this.uniforms[n].
value=new te().fromArray(r.value);break;case"m4":this.uniforms[n].value=new ie().fromArray(r.value);break;default:this.uniforms[n].value=r.value}}if(t.defines!==void 0&&(this.defines=t.defines),t.vertexShader!==void 0&&(this.vertexShader=t.vertexShader),t.fragmentShader!==void 0&&(this.fragmentShader=t.fragmentShader),t.glslVersion!==void 0&&(this.glslVersion=t.glslVersion),t.extensions!==void 0)for(let n in t.extensions)this.extensions[n]=t.extensions[n];return t.lights!==void 0&&(this.lights=t.
lights),t.clipping!==void 0&&(this.clipping=t.clipping),this}},vh=class extends Bi{constructor(t){super(t),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}},Pr=class extends kn{constructor(t){super(),this.isMeshStandardMaterial=!0,this.type="MeshStandardMaterial",this.defines={STANDARD:""},this.color=new Kt(16777215),this.roughness=1,this.metalness=0,this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.emissive=new Kt(0),this.emissiveIntensity=
1,this.emissiveMap=null,this.bumpMap=null,this.bumpScale=1,this.normalMap=null,this.normalMapType=fu,this.normalScale=new zt(1,1),this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.roughnessMap=null,this.metalnessMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new ps,this.envMapIntensity=1,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.flatShading=!1,this.fog=!0,this.setValues(t)}copy(t){
return super.copy(t),this.defines={STANDARD:""},this.color.copy(t.color),this.roughness=t.roughness,this.metalness=t.metalness,this.map=t.map,this.lightMap=t.lightMap,this.lightMapIntensity=t.lightMapIntensity,this.aoMap=t.aoMap,this.aoMapIntensity=t.aoMapIntensity,this.emissive.copy(t.emissive),this.emissiveMap=t.emissiveMap,this.emissiveIntensity=t.emissiveIntensity,this.bumpMap=t.bumpMap,this.bumpScale=t.bumpScale,this.normalMap=t.normalMap,this.normalMapType=t.normalMapType,this.normalScale.
copy(t.normalScale),this.displacementMap=t.displacementMap,this.displacementScale=t.displacementScale,this.displacementBias=t.displacementBias,this.roughnessMap=t.roughnessMap,this.metalnessMap=t.metalnessMap,this.alphaMap=t.alphaMap,this.envMap=t.envMap,this.envMapRotation.copy(t.envMapRotation),this.envMapIntensity=t.envMapIntensity,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this.wireframeLinecap=t.wireframeLinecap,this.wireframeLinejoin=t.wireframeLinejoin,this.flatShading=
t.flatShading,this.fog=t.fog,this}},Cn=class extends Pr{constructor(t){super(),this.isMeshPhysicalMaterial=!0,this.defines={STANDARD:"",PHYSICAL:""},this.type="MeshPhysicalMaterial",this.anisotropyRotation=0,this.anisotropyMap=null,this.clearcoatMap=null,this.clearcoatRoughness=0,this.clearcoatRoughnessMap=null,this.clearcoatNormalScale=new zt(1,1),this.clearcoatNormalMap=null,this.diffuseRoughnessMap=null,this.ior=1.5,this.iridescenceMap=null,this.iridescenceIOR=1.3,this.iridescenceThicknessMinimum=
100,this.iridescenceThicknessMaximum=400,this.iridescenceThicknessMap=null,this.sheenColor=new Kt(0),this.sheenColorMap=null,this.sheenRoughness=1,this.sheenRoughnessMap=null,this.transmissionMap=null,this.thickness=0,this.thicknessMap=null,this.attenuationDistance=1/0,this.attenuationColor=new Kt(1,1,1),this.specularIntensity=1,this.specularIntensityMap=null,this.specularColor=new Kt(1,1,1),this.specularColorMap=null,this._anisotropy=0,this._clearcoat=0,this._diffuseRoughness=0,this._dispersion=
0,this._iridescence=0,this._retroreflectivity=0,this._sheen=0,this._transmission=0,this.setValues(t)}get anisotropy(){return this._anisotropy}set anisotropy(t){this._anisotropy>0!=t>0&&this.version++,this._anisotropy=t}get clearcoat(){return this._clearcoat}set clearcoat(t){this._clearcoat>0!=t>0&&this.version++,this._clearcoat=t}get diffuseRoughness(){return this._diffuseRoughness}set diffuseRoughness(t){this._diffuseRoughness>0!=t>0&&this.version++,this._diffuseRoughness=t}get iridescence(){return this.
_iridescence}set iridescence(t){this._iridescence>0!=t>0&&this.version++,this._iridescence=t}get dispersion(){return this._dispersion}set dispersion(t){this._dispersion>0!=t>0&&this.version++,this._dispersion=t}get reflectivity(){return oe(2.5*(this.ior-1)/(this.ior+1),0,1)}set reflectivity(t){this.ior=(1+.4*t)/(1-.4*t)}get retroreflectivity(){return this._retroreflectivity}set retroreflectivity(t){this._retroreflectivity>0!=t>0&&this.version++,this._retroreflectivity=t}get sheen(){return this._sheen}set sheen(t){
this._sheen>0!=t>0&&this.version++,this._sheen=t}get transmission(){return this._transmission}set transmission(t){this._transmission>0!=t>0&&this.version++,this._transmission=t}get iridescenceThicknessRange(){return ai('MeshPhysicalMaterial: The "iridescenceThicknessRange" property has been replaced by "iridescenceThicknessMinimum" and "iridescenceThicknessMaximum".'),[this.iridescenceThicknessMinimum,this.iridescenceThicknessMaximum]}set iridescenceThicknessRange(t){ai('MeshPhysicalMaterial: Th\
e "iridescenceThicknessRange" property has been replaced by "iridescenceThicknessMinimum" and "iridescenceThicknessMaximum".'),this.iridescenceThicknessMinimum=t[0],this.iridescenceThicknessMaximum=t[1]}copy(t){return super.copy(t),this.defines={STANDARD:"",PHYSICAL:""},this.anisotropy=t.anisotropy,this.anisotropyRotation=t.anisotropyRotation,this.anisotropyMap=t.anisotropyMap,this.clearcoat=t.clearcoat,this.clearcoatMap=t.clearcoatMap,this.clearcoatRoughness=t.clearcoatRoughness,this.clearcoatRoughnessMap=
t.clearcoatRoughnessMap,this.clearcoatNormalMap=t.clearcoatNormalMap,this.clearcoatNormalScale.copy(t.clearcoatNormalScale),this.diffuseRoughness=t.diffuseRoughness,this.diffuseRoughnessMap=t.diffuseRoughnessMap,this.dispersion=t.dispersion,this.ior=t.ior,this.iridescence=t.iridescence,this.iridescenceMap=t.iridescenceMap,this.iridescenceIOR=t.iridescenceIOR,this.iridescenceThicknessMinimum=t.iridescenceThicknessMinimum,this.iridescenceThicknessMaximum=t.iridescenceThicknessMaximum,this.iridescenceThicknessMap=
t.iridescenceThicknessMap,this.retroreflectivity=t.retroreflectivity,this.sheen=t.sheen,this.sheenColor.copy(t.sheenColor),this.sheenColorMap=t.sheenColorMap,this.sheenRoughness=t.sheenRoughness,this.sheenRoughnessMap=t.sheenRoughnessMap,this.transmission=t.transmission,this.transmissionMap=t.transmissionMap,this.thickness=t.thickness,this.thicknessMap=t.thicknessMap,this.attenuationDistance=t.attenuationDistance,this.attenuationColor.copy(t.attenuationColor),this.specularIntensity=t.specularIntensity,
this.specularIntensityMap=t.specularIntensityMap,this.specularColor.copy(t.specularColor),this.specularColorMap=t.specularColorMap,this}};var yh=class extends kn{constructor(t){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=$g,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(t)}copy(t){return super.copy(t),this.depthPacking=t.depthPacking,this.map=t.map,this.alphaMap=t.alphaMap,this.displacementMap=t.displacementMap,this.displacementScale=t.displacementScale,this.displacementBias=
t.displacementBias,this.wireframe=t.wireframe,this.wireframeLinewidth=t.wireframeLinewidth,this}},xh=class extends kn{constructor(t){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(t)}copy(t){return super.copy(t),this.map=t.map,this.alphaMap=t.alphaMap,this.displacementMap=t.displacementMap,this.displacementScale=t.displacementScale,this.displacementBias=
t.displacementBias,this}};function Vs(i,t){return!i||i.constructor===t?i:typeof t.BYTES_PER_ELEMENT=="number"?new t(i):Array.prototype.slice.call(i)}function Ua(i){return i!==void 0&&i.inTangents!==void 0&&i.outTangents!==void 0}function Kx(i){function t(r,o){return i[r]-i[o]}let e=i.length,n=new Array(e);for(let r=0;r!==e;++r)n[r]=r;return n.sort(t),n}function mg(i,t,e){let n=i.length,r=new i.constructor(n);for(let o=0,l=0;l!==n;++o){let c=e[o]*t;for(let u=0;u!==t;++u)r[l++]=i[c+u]}return r}function $x(i,t,e,n){let r=1,
o=i[0];for(;o!==void 0&&o[n]===void 0;)o=i[r++];if(o===void 0)return;let l=o[n];if(l!==void 0)if(Array.isArray(l))do l=o[n],l!==void 0&&(t.push(o.time),e.push(...l)),o=i[r++];while(o!==void 0);else if(l.toArray!==void 0)do l=o[n],l!==void 0&&(t.push(o.time),l.toArray(e,e.length)),o=i[r++];while(o!==void 0);else do l=o[n],l!==void 0&&(t.push(o.time),e.push(l)),o=i[r++];while(o!==void 0)}var ki=class{constructor(t,e,n,r){this.parameterPositions=t,this._cachedIndex=0,this.resultBuffer=r!==void 0?r:new e.constructor(n),this.sampleValues=e,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(t){let e=this.parameterPositions,n=this._cachedIndex,r=e[n],o=e[n-1];t:{e:{let l;n:{i:if(!(t<r)){for(let c=n+2;;){if(r===void 0){if(t<o)break i;return n=e.length,this._cachedIndex=n,this.copySampleValue_(n-1)}if(n===c)break;if(o=r,r=e[++n],t<r)break e}l=e.length;break n}if(!(t>=
o)){let c=e[1];t<c&&(n=2,o=c);for(let u=n-2;;){if(o===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===u)break;if(r=o,o=e[--n-1],t>=o)break e}l=n,n=0;break n}break t}for(;n<l;){let c=n+l>>>1;t<e[c]?l=c:n=c+1}if(r=e[n],o=e[n-1],o===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(r===void 0)return n=e.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,o,r)}return this.interpolate_(n,o,t,r)}getSettings_(){return this.settings||
this.DefaultSettings_}copySampleValue_(t){let e=this.resultBuffer,n=this.sampleValues,r=this.valueSize,o=t*r;for(let l=0;l!==r;++l)e[l]=n[o+l];return e}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},Sh=class extends ki{constructor(t,e,n,r){super(t,e,n,r),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:ef,endingEnd:ef}}intervalChanged_(t,e,n){let r=this.parameterPositions,o=t-2,
l=t+1,c=r[o],u=r[l];if(c===void 0)switch(this.getSettings_().endingStart){case nf:o=t,c=2*e-n;break;case sf:o=r.length-2,c=e+r[o]-r[o+1];break;default:o=t,c=n}if(u===void 0)switch(this.getSettings_().endingEnd){case nf:l=t,u=2*n-e;break;case sf:l=1,u=n+r[1]-r[0];break;default:l=t-1,u=e}let d=(n-e)*.5,f=this.valueSize;this._weightPrev=d/(e-c),this._weightNext=d/(u-n),this._offsetPrev=o*f,this._offsetNext=l*f}interpolate_(t,e,n,r){let o=this.resultBuffer,l=this.sampleValues,c=this.valueSize,u=t*c,
d=u-c,f=this._offsetPrev,g=this._offsetNext,_=this._weightPrev,m=this._weightNext,b=(n-e)/(r-e),A=b*b,x=A*b,y=-_*x+2*_*A-_*b,C=(1+_)*x+(-1.5-2*_)*A+(-.5+_)*b+1,D=(-1-m)*x+(1.5+m)*A+.5*b,P=m*x-m*A;for(let O=0;O!==c;++O)o[O]=y*l[f+O]+C*l[d+O]+D*l[u+O]+P*l[g+O];return o}},bh=class extends ki{constructor(t,e,n,r){super(t,e,n,r)}interpolate_(t,e,n,r){let o=this.resultBuffer,l=this.sampleValues,c=this.valueSize,u=t*c,d=u-c,f=(n-e)/(r-e),g=1-f;for(let _=0;_!==c;++_)o[_]=l[d+_]*g+l[u+_]*f;return o}},Mh=class extends ki{constructor(t,e,n,r){
super(t,e,n,r)}interpolate_(t){return this.copySampleValue_(t-1)}},wh=class extends ki{interpolate_(t,e,n,r){let o=this.resultBuffer,l=this.sampleValues,c=this.valueSize,u=t*c,d=u-c,f=this.inTangents,g=this.outTangents;if(!f||!g){let b=(n-e)/(r-e),A=1-b;for(let x=0;x!==c;++x)o[x]=l[d+x]*A+l[u+x]*b;return o}let _=c*2,m=t-1;for(let b=0;b!==c;++b){let A=l[d+b],x=l[u+b],y=m*_+b*2,C=g[y],D=g[y+1],P=t*_+b*2,O=f[P],I=f[P+1],S=jx(n,e,C,O,r);o[b]=hv(S,A,D,I,x)}return o}};function hv(i,t,e,n,r){let o=1-i;
return o*o*o*t+3*o*o*i*e+3*o*i*i*n+i*i*i*r}function Jx(i,t,e,n,r){let o=1-i;return 3*o*o*(e-t)+6*o*i*(n-e)+3*i*i*(r-n)}function jx(i,t,e,n,r){let o=(i-t)/(r-t);for(let l=0;l<8;l++){let c=hv(o,t,e,n,r)-i;if(Math.abs(c)<1e-10)break;let u=Jx(o,t,e,n,r);if(Math.abs(u)<1e-10)break;o=Math.max(0,Math.min(1,o-c/u))}return o}var zn=class{constructor(t,e,n,r){if(t===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(e===void 0||e.length===0)throw new Error("THREE.KeyframeTrack: no k\
eyframes in track named "+t);this.name=t,this.times=Vs(e,this.TimeBufferType),this.values=Vs(n,this.ValueBufferType),this.setInterpolation(r||this.DefaultInterpolation)}static toJSON(t){let e=t.constructor,n;if(e.toJSON!==this.toJSON)n=e.toJSON(t);else{n={name:t.name,times:Vs(t.times,Array),values:Vs(t.values,Array)};let r=t.getInterpolation();r!==t.DefaultInterpolation&&(n.interpolation=r),Ua(t.settings)&&(n.settings={inTangents:Vs(t.settings.inTangents,Array),outTangents:Vs(t.settings.outTangents,
Array)})}return n.type=t.ValueTypeName,n}InterpolantFactoryMethodDiscrete(t){return new Mh(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodLinear(t){return new bh(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodSmooth(t){return new Sh(this.times,this.values,this.getValueSize(),t)}InterpolantFactoryMethodBezier(t){let e=new wh(this.times,this.values,this.getValueSize(),t);return this.settings&&(e.inTangents=this.settings.inTangents,e.outTangents=this.settings.
outTangents),e}setInterpolation(t){let e;switch(t){case Er:e=this.InterpolantFactoryMethodDiscrete;break;case Ar:e=this.InterpolantFactoryMethodLinear;break;case nh:e=this.InterpolantFactoryMethodSmooth;break;case tf:e=this.InterpolantFactoryMethodBezier;break}if(e===void 0){let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(t!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(
n);return Ht("KeyframeTrack:",n),this}return this.createInterpolant=e,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return Er;case this.InterpolantFactoryMethodLinear:return Ar;case this.InterpolantFactoryMethodSmooth:return nh;case this.InterpolantFactoryMethodBezier:return tf}}getValueSize(){return this.values.length/this.times.length}shift(t){if(t!==0){let e=this.times;for(let n=0,r=e.length;n!==r;++n)e[n]+=t;Ua(this.settings)&&(_g(this.settings.
inTangents,t),_g(this.settings.outTangents,t))}return this}scale(t){if(t!==1){let e=this.times;for(let n=0,r=e.length;n!==r;++n)e[n]*=t;Ua(this.settings)&&(gg(this.settings.inTangents,t),gg(this.settings.outTangents,t))}return this}trim(t,e){let n=this.times,r=n.length,o=0,l=r-1;for(;o!==r&&n[o]<t;)++o;for(;l!==-1&&n[l]>e;)--l;if(++l,o!==0||l!==r){o>=l&&(l=Math.max(l,1),o=l-1);let c=this.getValueSize();this.times=n.slice(o,l),this.values=this.values.slice(o*c,l*c)}return this}validate(){let t=!0,
e=this.getValueSize();e-Math.floor(e)!==0&&(Yt("KeyframeTrack: Invalid value size in track.",this),t=!1);let n=this.times,r=this.values,o=n.length;o===0&&(Yt("KeyframeTrack: Track is empty.",this),t=!1);let l=null;for(let c=0;c!==o;c++){let u=n[c];if(typeof u=="number"&&isNaN(u)){Yt("KeyframeTrack: Time is not a valid number.",this,c,u),t=!1;break}if(l!==null&&l>u){Yt("KeyframeTrack: Out of order keys.",this,c,u,l),t=!1;break}l=u}if(r!==void 0&&cx(r))for(let c=0,u=r.length;c!==u;++c){let d=r[c];
if(isNaN(d)){Yt("KeyframeTrack: Value is not a valid number.",this,c,d),t=!1;break}}return t}optimize(){let t=this.times.slice(),e=this.values.slice(),n=this.getValueSize(),r=this.getInterpolation()===nh,o=t.length-1,l=1;for(let c=1;c<o;++c){let u=!1,d=t[c],f=t[c+1];if(d!==f&&(c!==1||d!==t[0]))if(r)u=!0;else{let g=c*n,_=g-n,m=g+n;for(let b=0;b!==n;++b){let A=e[g+b];if(A!==e[_+b]||A!==e[m+b]){u=!0;break}}}if(u){if(c!==l){t[l]=t[c];let g=c*n,_=l*n;for(let m=0;m!==n;++m)e[_+m]=e[g+m]}++l}}if(o>0){t[l]=
t[o];for(let c=o*n,u=l*n,d=0;d!==n;++d)e[u+d]=e[c+d];++l}return l!==t.length?(this.times=t.slice(0,l),this.values=e.slice(0,l*n)):(this.times=t,this.values=e),this}clone(){let t=this.times.slice(),e=this.values.slice(),n=this.constructor,r=new n(this.name,t,e);return r.createInterpolant=this.createInterpolant,Ua(this.settings)&&(r.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),r}};function _g(i,t){for(let e=0,n=i.length;e!==n;e+=2)i[e]+=t}function gg(i,t){
for(let e=0,n=i.length;e!==n;e+=2)i[e]*=t}zn.prototype.ValueTypeName="";zn.prototype.TimeBufferType=Float32Array;zn.prototype.ValueBufferType=Float32Array;zn.prototype.DefaultInterpolation=Ar;var gs=class extends zn{constructor(t,e,n){super(t,e,n)}};gs.prototype.ValueTypeName="bool";gs.prototype.ValueBufferType=Array;gs.prototype.DefaultInterpolation=Er;gs.prototype.InterpolantFactoryMethodLinear=void 0;gs.prototype.InterpolantFactoryMethodSmooth=void 0;var el=class extends zn{constructor(t,e,n,r){
super(t,e,n,r)}};el.prototype.ValueTypeName="color";var vs=class extends zn{constructor(t,e,n,r){super(t,e,n,r)}};vs.prototype.ValueTypeName="number";var Th=class extends ki{constructor(t,e,n,r){super(t,e,n,r)}interpolate_(t,e,n,r){let o=this.resultBuffer,l=this.sampleValues,c=this.valueSize,u=(n-e)/(r-e),d=t*c;for(let f=d+c;d!==f;d+=4)vn.slerpFlat(o,0,l,d-c,l,d,u);return o}},ys=class extends zn{constructor(t,e,n,r){super(t,e,n,r)}InterpolantFactoryMethodLinear(t){return new Th(this.times,this.values,
this.getValueSize(),t)}};ys.prototype.ValueTypeName="quaternion";ys.prototype.InterpolantFactoryMethodSmooth=void 0;var xs=class extends zn{constructor(t,e,n){super(t,e,n)}};xs.prototype.ValueTypeName="string";xs.prototype.ValueBufferType=Array;xs.prototype.DefaultInterpolation=Er;xs.prototype.InterpolantFactoryMethodLinear=void 0;xs.prototype.InterpolantFactoryMethodSmooth=void 0;var Zs=class extends zn{constructor(t,e,n,r){super(t,e,n,r)}};Zs.prototype.ValueTypeName="vector";var nl=class{constructor(t="",e=-1,n=[],r=Kg){
this.name=t,this.tracks=n,this.duration=e,this.blendMode=r,this.uuid=Xi(),this.userData={},this.duration<0&&this.resetDuration()}static parse(t){let e=[],n=t.tracks,r=1/(t.fps||1);for(let l=0,c=n.length;l!==c;++l)e.push(tS(n[l]).scale(r));let o=new this(t.name,t.duration,e,t.blendMode);return o.uuid=t.uuid,o.userData=JSON.parse(t.userData||"{}"),o}static toJSON(t){let e=[],n=t.tracks,r={name:t.name,duration:t.duration,tracks:e,uuid:t.uuid,blendMode:t.blendMode,userData:JSON.stringify(t.userData)};
for(let o=0,l=n.length;o!==l;++o)e.push(zn.toJSON(n[o]));return r}static CreateFromMorphTargetSequence(t,e,n,r){let o=e.length,l=[];for(let c=0;c<o;c++){let u=[],d=[];u.push((c+o-1)%o,c,(c+1)%o),d.push(0,1,0);let f=Kx(u);u=mg(u,1,f),d=mg(d,1,f),!r&&u[0]===0&&(u.push(o),d.push(d[0])),l.push(new vs(".morphTargetInfluences["+e[c].name+"]",u,d).scale(1/n))}return new this(t,-1,l)}static findByName(t,e){let n=t;if(!Array.isArray(t)){let r=t;n=r.geometry&&r.geometry.animations||r.animations}for(let r=0;r<
n.length;r++)if(n[r].name===e)return n[r];return null}static CreateClipsFromMorphTargetSequences(t,e,n){let r={},o=/^([\w-]*?)([\d]+)$/;for(let c=0,u=t.length;c<u;c++){let d=t[c],f=d.name.match(o);if(f&&f.length>1){let g=f[1],_=r[g];_||(r[g]=_=[]),_.push(d)}}let l=[];for(let c in r)l.push(this.CreateFromMorphTargetSequence(c,r[c],e,n));return l}resetDuration(){let t=this.tracks,e=0;for(let n=0,r=t.length;n!==r;++n){let o=this.tracks[n];e=Math.max(e,o.times[o.times.length-1])}return this.duration=
e,this}trim(){for(let t=0;t<this.tracks.length;t++)this.tracks[t].trim(0,this.duration);return this}validate(){let t=!0;for(let e=0;e<this.tracks.length;e++)t=t&&this.tracks[e].validate();return t}optimize(){for(let t=0;t<this.tracks.length;t++)this.tracks[t].optimize();return this}clone(){let t=[];for(let n=0;n<this.tracks.length;n++)t.push(this.tracks[n].clone());let e=new this.constructor(this.name,this.duration,t,this.blendMode);return e.userData=JSON.parse(JSON.stringify(this.userData)),e}toJSON(){
return this.constructor.toJSON(this)}};function Qx(i){switch(i.toLowerCase()){case"scalar":case"double":case"float":case"number":case"integer":return vs;case"vector":case"vector2":case"vector3":case"vector4":return Zs;case"color":return el;case"quaternion":return ys;case"bool":case"boolean":return gs;case"string":return xs}throw new Error("THREE.KeyframeTrack: Unsupported typeName: "+i)}function tS(i){if(i.type===void 0)throw new Error("THREE.KeyframeTrack: track type undefined, can not parse");
let t=Qx(i.type);if(i.times===void 0){let n=[],r=[];$x(i.keys,n,r,"value"),i.times=n,i.values=r}let e;return t.parse!==void 0?e=t.parse(i):e=new t(i.name,i.times,i.values,i.interpolation),Ua(i.settings)&&(e.settings={inTangents:Vs(i.settings.inTangents,Float32Array),outTangents:Vs(i.settings.outTangents,Float32Array)}),e}var Oi={enabled:!1,files:{},add:function(i,t){this.enabled!==!1&&(vg(i)||(this.files[i]=t))},get:function(i){if(this.enabled!==!1&&!vg(i))return this.files[i]},remove:function(i){
delete this.files[i]},clear:function(){this.files={}}};function vg(i){try{let t=i.slice(i.indexOf(":")+1);return new URL(t).protocol==="blob:"}catch{return!1}}var Eh=class{constructor(t,e,n){let r=this,o=!1,l=0,c=0,u,d=[];this.onStart=void 0,this.onLoad=t,this.onProgress=e,this.onError=n,this._abortController=null,this.itemStart=function(f){c++,o===!1&&r.onStart!==void 0&&r.onStart(f,l,c),o=!0},this.itemEnd=function(f){l++,r.onProgress!==void 0&&r.onProgress(f,l,c),l===c&&(o=!1,r.onLoad!==void 0&&
r.onLoad())},this.itemError=function(f){r.onError!==void 0&&r.onError(f)},this.resolveURL=function(f){return f=f.normalize("NFC"),u?u(f):f},this.setURLModifier=function(f){return u=f,this},this.addHandler=function(f,g){return d.push(f,g),this},this.removeHandler=function(f){let g=d.indexOf(f);return g!==-1&&d.splice(g,2),this},this.getHandler=function(f){for(let g=0,_=d.length;g<_;g+=2){let m=d[g],b=d[g+1];if(m.global&&(m.lastIndex=0),m.test(f))return b}return null},this.abort=function(){return this.
abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},uv=new Eh,zi=class{constructor(t){this.manager=t!==void 0?t:uv,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(t,e){
let n=this;return new Promise(function(r,o){n.load(t,r,e,o)})}parse(){}setCrossOrigin(t){return this.crossOrigin=t,this}setWithCredentials(t){return this.withCredentials=t,this}setPath(t){return this.path=t,this}setResourcePath(t){return this.resourcePath=t,this}setRequestHeader(t){return this.requestHeader=t,this}setPriority(t){return this.priority=t,this}setCache(t){return this.cache=t,this}abort(){return this}};zi.DEFAULT_MATERIAL_NAME="__DEFAULT";var ds={},of=class extends Error{constructor(t,e){
super(t),this.response=e}},Uo=class extends zi{constructor(t){super(t),this.mimeType="",this.responseType="",this._abortController=new AbortController}load(t,e,n,r){t===void 0&&(t=""),this.path!==void 0&&(t=this.path+t),t=this.manager.resolveURL(t);let o=Oi.get(`file:${t}`);if(o!==void 0){this.manager.itemStart(t),setTimeout(()=>{e&&e(o),this.manager.itemEnd(t)},0);return}if(ds[t]!==void 0){ds[t].push({onLoad:e,onProgress:n,onError:r});return}ds[t]=[],ds[t].push({onLoad:e,onProgress:n,onError:r});
let l=new Request(t,{headers:new Headers(this.requestHeader),credentials:this.withCredentials?"include":"same-origin",priority:this.priority,cache:this.cache,signal:typeof AbortSignal.any=="function"?AbortSignal.any([this._abortController.signal,this.manager.abortController.signal]):this._abortController.signal}),c=this.mimeType,u=this.responseType;fetch(l).then(d=>{if(d.status===200||d.status===0){if(d.status===0&&Ht("FileLoader: HTTP Status 0 received."),typeof ReadableStream>"u"||d.body===void 0||
d.body.getReader===void 0)return d;let f=ds[t],g=d.body.getReader(),_=d.headers.get("X-File-Size")||d.headers.get("Content-Length"),m=_?parseInt(_):0,b=m!==0,A=0,x=new ReadableStream({start(y){C();function C(){g.read().then(({done:D,value:P})=>{if(D)y.close();else{A+=P.byteLength;let O=new ProgressEvent("progress",{lengthComputable:b,loaded:A,total:m});for(let I=0,S=f.length;I<S;I++){let R=f[I];R.onProgress&&R.onProgress(O)}y.enqueue(P),C()}},D=>{y.error(D)})}}});return new Response(x)}else throw new of(
`fetch for "${d.url}" responded with ${d.status}: ${d.statusText}`,d)}).then(d=>{switch(u){case"arraybuffer":return d.arrayBuffer();case"blob":return d.blob();case"document":return d.text().then(f=>new DOMParser().parseFromString(f,c));case"json":return d.json();default:if(c==="")return d.text();{let g=/charset="?([^;"\s]*)"?/i.exec(c),_=g&&g[1]?g[1].toLowerCase():void 0,m=new TextDecoder(_);return d.arrayBuffer().then(b=>m.decode(b))}}}).then(d=>{Oi.add(`file:${t}`,d);let f=ds[t];delete ds[t];for(let g=0,
_=f.length;g<_;g++){let m=f[g];m.onLoad&&m.onLoad(d)}}).catch(d=>{let f=ds[t];if(f===void 0)throw this.manager.itemError(t),d;delete ds[t];for(let g=0,_=f.length;g<_;g++){let m=f[g];m.onError&&m.onError(d)}this.manager.itemError(t)}).finally(()=>{this.manager.itemEnd(t)}),this.manager.itemStart(t)}setResponseType(t){return this.responseType=t,this}setMimeType(t){return this.mimeType=t,this}abort(){return this._abortController.abort(),this._abortController=new AbortController,this}};var _o=new WeakMap,Ah=class extends zi{constructor(t){super(t)}load(t,e,n,r){this.path!==void 0&&(t=this.path+t),t=this.manager.resolveURL(t);let o=this,l=Oi.get(`image:${t}`);if(l!==void 0){if(l.complete===!0)o.manager.itemStart(t),setTimeout(function(){e&&e(l),o.manager.itemEnd(t)},0);else{let g=_o.get(l);g===void 0&&(g=[],_o.set(l,g)),g.push({onLoad:e,onError:r})}return l}let c=Mo("img");function u(){f(),e&&e(this);let g=_o.get(this)||[];for(let _=0;_<g.length;_++){let m=g[_];m.onLoad&&m.onLoad(
this)}_o.delete(this),o.manager.itemEnd(t)}function d(g){f(),r&&r(g),Oi.remove(`image:${t}`);let _=_o.get(this)||[];for(let m=0;m<_.length;m++){let b=_[m];b.onError&&b.onError(g)}_o.delete(this),o.manager.itemError(t),o.manager.itemEnd(t)}function f(){c.removeEventListener("load",u,!1),c.removeEventListener("error",d,!1)}return c.addEventListener("load",u,!1),c.addEventListener("error",d,!1),t.slice(0,5)!=="data:"&&this.crossOrigin!==void 0&&(c.crossOrigin=this.crossOrigin),Oi.add(`image:${t}`,c),
o.manager.itemStart(t),c.fetchPriority=this.priority,c.src=t,c}};var il=class extends zi{constructor(t){super(t)}load(t,e,n,r){let o=new hn,l=new Ah(this.manager);return l.setPriority(this.priority),l.setCache(this.cache),l.setCrossOrigin(this.crossOrigin),l.setPath(this.path),l.load(t,function(c){o.image=c,o.needsUpdate=!0,e!==void 0&&e(o)},n,r),o}},Lr=class extends We{static registerNode(t){this.prototype._lightNode=t}constructor(t,e=1){super(),this.isLight=!0,this.type="Light",this.color=new Kt(t),this.intensity=e}copy(t,e){return super.copy(t,e),this.color.
copy(t.color),this.intensity=t.intensity,this}toJSON(t){let e=super.toJSON(t);return e.object.color=this.color.getHex(),e.object.intensity=this.intensity,e}},sl=class extends Lr{constructor(t,e,n){super(t,n),this.isHemisphereLight=!0,this.type="HemisphereLight",this.position.copy(We.DEFAULT_UP),this.updateMatrix(),this.groundColor=new Kt(e)}copy(t,e){return super.copy(t,e),this.groundColor.copy(t.groundColor),this}toJSON(t){let e=super.toJSON(t);return e.object.groundColor=this.groundColor.getHex(),
e}},Jd=new ie,yg=new X,xg=new X,Fo=class{constructor(t){this.camera=t,this.intensity=1,this.bias=0,this.biasNode=null,this.filterNode=null,this.shadowNode=null,this.normalBias=0,this.radius=1,this.blurSamples=8,this.mapSize=new zt(512,512),this.mapType=Hn,this.map=null,this.mapPass=null,this.matrix=new ie,this.autoUpdate=!0,this.needsUpdate=!1,this._frustum=new Ws,this._frameExtents=new zt(1,1),this._viewportCount=1,this._viewports=[new ve(0,0,1,1)]}getViewportCount(){return this._viewportCount}getCamera(){
return this.camera}getFrustum(){return this._frustum}updateMatrices(t){let e=this.camera;yg.setFromMatrixPosition(t.matrixWorld),e.position.copy(yg),xg.setFromMatrixPosition(t.target.matrixWorld),e.lookAt(xg),e.updateMatrixWorld(),this._updateMatrix(e,this.matrix,this._frustum)}_updateMatrix(t,e,n,r){Jd.multiplyMatrices(t.projectionMatrix,t.matrixWorldInverse),n.setFromProjectionMatrix(Jd,t.coordinateSystem,t.reversedDepth);let o=this._frameExtents,l=r?r.z/o.x:1,c=r?r.w/o.y:1,u=r?r.x/o.x:0,d=r?r.
y/o.y:0;t.coordinateSystem===bo||t.reversedDepth?e.set(.5*l,0,0,.5*l+u,0,.5*c,0,.5*c+d,0,0,1,0,0,0,0,1):e.set(.5*l,0,0,.5*l+u,0,.5*c,0,.5*c+d,0,0,.5,.5,0,0,0,1),e.multiply(Jd)}getViewport(t){return this._viewports[t]}getFrameExtents(){return this._frameExtents}dispose(){this.map&&this.map.dispose(),this.mapPass&&this.mapPass.dispose()}copy(t){return this.camera=t.camera.clone(),this.intensity=t.intensity,this.bias=t.bias,this.radius=t.radius,this.autoUpdate=t.autoUpdate,this.needsUpdate=t.needsUpdate,
this.normalBias=t.normalBias,this.blurSamples=t.blurSamples,this.mapSize.copy(t.mapSize),this.mapType=t.mapType,this.biasNode=t.biasNode,this.filterNode=t.filterNode,this}clone(){return new this.constructor().copy(this)}toJSON(){let t={};return t.intensity=this.intensity,t.bias=this.bias,t.normalBias=this.normalBias,t.radius=this.radius,t.autoUpdate=this.autoUpdate,t.blurSamples=this.blurSamples,t.mapSize=this.mapSize.toArray(),t.mapType=this.mapType,t.camera=this.camera.toJSON(!1).object,delete t.
camera.matrix,t}},Qc=new X,th=new vn,Di=new X,rl=class extends We{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new ie,this.projectionMatrix=new ie,this.projectionMatrixInverse=new ie,this.coordinateSystem=oi,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(t,e){return super.copy(t,e),this.matrixWorldInverse.copy(t.matrixWorldInverse),this.projectionMatrix.copy(t.projectionMatrix),this.projectionMatrixInverse.copy(t.projectionMatrixInverse),
this.coordinateSystem=t.coordinateSystem,this}getWorldDirection(t){return super.getWorldDirection(t).negate()}updateMatrixWorld(t){super.updateMatrixWorld(t),this.matrixWorld.decompose(Qc,th,Di),Di.x===1&&Di.y===1&&Di.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Qc,th,Di.set(1,1,1)).invert()}updateWorldMatrix(t,e,n=!1){let r=super.updateWorldMatrix(t,e,n);return this.matrixWorld.decompose(Qc,th,Di),Di.x===1&&Di.y===1&&Di.z===1?this.matrixWorldInverse.
copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Qc,th,Di.set(1,1,1)).invert(),r}clone(){return new this.constructor().copy(this)}},Hs=new X,Sg=new zt,bg=new zt,nn=class extends rl{constructor(t=50,e=1,n=.1,r=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=t,this.zoom=1,this.near=n,this.far=r,this.focus=10,this.aspect=e,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(t,e){return super.copy(t,e),this.fov=t.fov,this.
zoom=t.zoom,this.near=t.near,this.far=t.far,this.focus=t.focus,this.aspect=t.aspect,this.view=t.view===null?null:Object.assign({},t.view),this.filmGauge=t.filmGauge,this.filmOffset=t.filmOffset,this}setFocalLength(t){let e=.5*this.getFilmHeight()/t;this.fov=Cr*2*Math.atan(e),this.updateProjectionMatrix()}getFocalLength(){let t=Math.tan(Fa*.5*this.fov);return .5*this.getFilmHeight()/t}getEffectiveFOV(){return Cr*2*Math.atan(Math.tan(Fa*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*
Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(t,e,n){Hs.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),e.set(Hs.x,Hs.y).multiplyScalar(-t/Hs.z),Hs.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(Hs.x,Hs.y).multiplyScalar(-t/Hs.z)}getViewSize(t,e){return this.getViewBounds(t,Sg,bg),e.subVectors(bg,Sg)}setViewOffset(t,e,n,r,o,l){this.aspect=t/e,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,
width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=t,this.view.fullHeight=e,this.view.offsetX=n,this.view.offsetY=r,this.view.width=o,this.view.height=l,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let t=this.near,e=t*Math.tan(Fa*.5*this.fov)/this.zoom,n=2*e,r=this.aspect*n,o=-.5*r,l=this.view;if(this.view!==null&&this.view.enabled){let u=l.fullWidth,d=l.fullHeight;o+=l.offsetX*r/u,e-=l.offsetY*
n/d,r*=l.width/u,n*=l.height/d}let c=this.filmOffset;c!==0&&(o+=t*c/this.getFilmWidth()),this.projectionMatrix.makePerspective(o,o+r,e,e-n,t,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(t){let e=super.toJSON(t);return e.object.fov=this.fov,e.object.zoom=this.zoom,e.object.near=this.near,e.object.far=this.far,e.object.focus=this.focus,e.object.aspect=this.aspect,this.view!==null&&(e.object.view=Object.assign({},this.view)),
e.object.filmGauge=this.filmGauge,e.object.filmOffset=this.filmOffset,e}},af=class extends Fo{constructor(){super(new nn(50,1,.5,500)),this.isSpotLightShadow=!0,this.focus=1,this.aspect=1}updateMatrices(t){let e=this.camera,n=Cr*2*t.angle*this.focus,r=this.mapSize.width/this.mapSize.height*this.aspect,o=t.distance||e.far;(n!==e.fov||r!==e.aspect||o!==e.far)&&(e.fov=n,e.aspect=r,e.far=o,e.updateProjectionMatrix()),super.updateMatrices(t)}copy(t){return super.copy(t),this.focus=t.focus,this.aspect=
t.aspect,this}toJSON(){let t=super.toJSON();return t.focus=this.focus,t.aspect=this.aspect,t}},ol=class extends Lr{constructor(t,e,n=0,r=Math.PI/3,o=0,l=2){super(t,e),this.isSpotLight=!0,this.type="SpotLight",this.position.copy(We.DEFAULT_UP),this.updateMatrix(),this.target=new We,this.distance=n,this.angle=r,this.penumbra=o,this.decay=l,this.map=null,this.shadow=new af}get power(){return this.intensity*Math.PI}set power(t){this.intensity=t/Math.PI}dispose(){super.dispose(),this.shadow.dispose()}copy(t,e){
return super.copy(t,e),this.distance=t.distance,this.angle=t.angle,this.penumbra=t.penumbra,this.decay=t.decay,this.target=t.target.clone(),this.map=t.map,this.shadow=t.shadow.clone(),this}toJSON(t){let e=super.toJSON(t);return e.object.distance=this.distance,e.object.angle=this.angle,e.object.decay=this.decay,e.object.penumbra=this.penumbra,e.object.target=this.target.uuid,this.map&&this.map.isTexture&&(e.object.map=this.map.toJSON(t).uuid),e.object.shadow=this.shadow.toJSON(),e}},lf=class extends Fo{constructor(){
super(new nn(90,1,.5,500)),this.isPointLightShadow=!0}},al=class extends Lr{constructor(t,e,n=0,r=2){super(t,e),this.isPointLight=!0,this.type="PointLight",this.distance=n,this.decay=r,this.shadow=new lf}get power(){return this.intensity*4*Math.PI}set power(t){this.intensity=t/(4*Math.PI)}dispose(){super.dispose(),this.shadow.dispose()}copy(t,e){return super.copy(t,e),this.distance=t.distance,this.decay=t.decay,this.shadow=t.shadow.clone(),this}toJSON(t){let e=super.toJSON(t);return e.object.distance=
this.distance,e.object.decay=this.decay,e.object.shadow=this.shadow.toJSON(),e}},Ir=class extends rl{constructor(t=-1,e=1,n=1,r=-1,o=.1,l=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=t,this.right=e,this.top=n,this.bottom=r,this.near=o,this.far=l,this.updateProjectionMatrix()}copy(t,e){return super.copy(t,e),this.left=t.left,this.right=t.right,this.top=t.top,this.bottom=t.bottom,this.near=t.near,this.far=t.far,this.zoom=t.zoom,this.
view=t.view===null?null:Object.assign({},t.view),this}setViewOffset(t,e,n,r,o,l){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=t,this.view.fullHeight=e,this.view.offsetX=n,this.view.offsetY=r,this.view.width=o,this.view.height=l,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let t=(this.right-this.left)/
(2*this.zoom),e=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,r=(this.top+this.bottom)/2,o=n-t,l=n+t,c=r+e,u=r-e;if(this.view!==null&&this.view.enabled){let d=(this.right-this.left)/this.view.fullWidth/this.zoom,f=(this.top-this.bottom)/this.view.fullHeight/this.zoom;o+=d*this.view.offsetX,l=o+d*this.view.width,c-=f*this.view.offsetY,u=c-f*this.view.height}this.projectionMatrix.makeOrthographic(o,l,c,u,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.
copy(this.projectionMatrix).invert()}toJSON(t){let e=super.toJSON(t);return e.object.zoom=this.zoom,e.object.left=this.left,e.object.right=this.right,e.object.top=this.top,e.object.bottom=this.bottom,e.object.near=this.near,e.object.far=this.far,this.view!==null&&(e.object.view=Object.assign({},this.view)),e}},cf=class extends Fo{constructor(){super(new Ir(-5,5,5,-5,.5,500)),this.isDirectionalLightShadow=!0}},Nr=class extends Lr{constructor(t,e){super(t,e),this.isDirectionalLight=!0,this.type="D\
irectionalLight",this.position.copy(We.DEFAULT_UP),this.updateMatrix(),this.target=new We,this.shadow=new cf}dispose(){super.dispose(),this.shadow.dispose()}copy(t,e){return super.copy(t,e),this.target=t.target.clone(),this.shadow=t.shadow.clone(),this}toJSON(t){let e=super.toJSON(t);return e.object.shadow=this.shadow.toJSON(),e.object.target=this.target.uuid,e}};var Ss=class{static extractUrlBase(t){let e=t.lastIndexOf("/");return e===-1?"./":t.slice(0,e+1)}static resolveURL(t,e){return typeof t!="string"||t===""?"":(/^https?:\/\//i.test(e)&&/^\//.test(t)&&(e=e.replace(/(^https?:\/\/[^\/]+).*/i,"$1")),/^(https?:)?\/\//i.test(t)||/^data:.*,.*$/i.test(t)||/^blob:.*$/i.test(t)?t:e+t)}};var jd=new WeakMap,ll=class extends zi{constructor(t){super(t),this.isImageBitmapLoader=!0,typeof createImageBitmap>"u"&&Ht("ImageBitmapLoader: createImageBitmap() not supported."),typeof fetch>"u"&&Ht("ImageBitmapLoader: fetch() not supported."),this.options={premultiplyAlpha:"none"},this._abortController=new AbortController}setOptions(t){return this.options=t,this}load(t,e,n,r){t===void 0&&(t=""),this.path!==void 0&&(t=this.path+t),t=this.manager.resolveURL(t);let o=this,l=Oi.get(`image-bitmap\
:${t}`);if(l!==void 0){if(o.manager.itemStart(t),l.then){l.then(d=>{jd.has(l)===!0?(r&&r(jd.get(l)),o.manager.itemError(t),o.manager.itemEnd(t)):(e&&e(d),o.manager.itemEnd(t))});return}setTimeout(function(){e&&e(l),o.manager.itemEnd(t)},0);return}let c={};c.credentials=this.withCredentials||this.crossOrigin!=="anonymous"?"include":"same-origin",c.headers=this.requestHeader,c.priority=this.priority,c.cache=this.cache,c.signal=typeof AbortSignal.any=="function"?AbortSignal.any([this._abortController.
signal,this.manager.abortController.signal]):this._abortController.signal;let u=fetch(t,c).then(function(d){return d.blob()}).then(function(d){return createImageBitmap(d,Object.assign({},o.options,{colorSpaceConversion:"none"}))}).then(function(d){return Oi.add(`image-bitmap:${t}`,d),e&&e(d),o.manager.itemEnd(t),d}).catch(function(d){r&&r(d),jd.set(u,d),Oi.remove(`image-bitmap:${t}`),o.manager.itemError(t),o.manager.itemEnd(t)});Oi.add(`image-bitmap:${t}`,u),o.manager.itemStart(t)}abort(){return this.
_abortController.abort(),this._abortController=new AbortController,this}};var go=-90,vo=1,Bo=class extends We{constructor(t,e,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let r=new nn(go,vo,t,e);r.layers=this.layers,this.add(r);let o=new nn(go,vo,t,e);o.layers=this.layers,this.add(o);let l=new nn(go,vo,t,e);l.layers=this.layers,this.add(l);let c=new nn(go,vo,t,e);c.layers=this.layers,this.add(c);let u=new nn(go,vo,t,e);u.layers=this.layers,this.add(u);let d=new nn(go,vo,t,e);d.layers=this.layers,this.add(d)}updateCoordinateSystem(){
let t=this.coordinateSystem,e=this.children.concat(),[n,r,o,l,c,u]=e;for(let d of e)this.remove(d);if(t===oi)n.up.set(0,1,0),n.lookAt(1,0,0),r.up.set(0,1,0),r.lookAt(-1,0,0),o.up.set(0,0,-1),o.lookAt(0,1,0),l.up.set(0,0,1),l.lookAt(0,-1,0),c.up.set(0,1,0),c.lookAt(0,0,1),u.up.set(0,1,0),u.lookAt(0,0,-1);else if(t===bo)n.up.set(0,-1,0),n.lookAt(-1,0,0),r.up.set(0,-1,0),r.lookAt(1,0,0),o.up.set(0,0,1),o.lookAt(0,1,0),l.up.set(0,0,-1),l.lookAt(0,-1,0),c.up.set(0,-1,0),c.lookAt(0,0,1),u.up.set(0,-1,
0),u.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+t);for(let d of e)this.add(d),d.updateMatrixWorld()}update(t,e){this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:r}=this;this.coordinateSystem!==t.coordinateSystem&&(this.coordinateSystem=t.coordinateSystem,this.updateCoordinateSystem());let[o,l,c,u,d,f]=this.children,g=t.getRenderTarget(),_=t.getActiveCubeFace(),m=t.getActiveMipmapLevel(),b=t.xr.enabled;
t.xr.enabled=!1;let A=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=!1;let x=!1;t.isWebGLRenderer===!0?x=t.state.buffers.depth.getReversed():x=t.reversedDepthBuffer,t.setRenderTarget(n,0,r),x&&t.autoClear===!1&&t.clearDepth(),t.render(e,o),t.setRenderTarget(n,1,r),x&&t.autoClear===!1&&t.clearDepth(),t.render(e,l),t.setRenderTarget(n,2,r),x&&t.autoClear===!1&&t.clearDepth(),t.render(e,c),t.setRenderTarget(n,3,r),x&&t.autoClear===!1&&t.clearDepth(),t.render(e,u),t.setRenderTarget(n,4,r),
x&&t.autoClear===!1&&t.clearDepth(),t.render(e,d),n.texture.mipmapsAutoUpdate=A,t.setRenderTarget(n,5,r),x&&t.autoClear===!1&&t.clearDepth(),t.render(e,f),t.setRenderTarget(g,_,m),t.xr.enabled=b,n.texture.needsPMREMUpdate=!0}},Ch=class extends nn{constructor(t=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=t,this.perCameraFrustumCulled=!1}};var Wf="\\[\\]\\.:\\/",eS=new RegExp("["+Wf+"]","g"),Xf="[^"+Wf+"]",nS="[^"+Wf.replace("\\.","")+"]",iS=/((?:WC+[\/:])*)/.source.replace("WC",Xf),sS=/(WCOD+)?/.source.replace("WCOD",nS),rS=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",Xf),oS=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",Xf),aS=new RegExp("^"+iS+sS+rS+oS+"$"),lS=["material","materials","bones","map"],eh=["__proto__","constructor","prototype"],hf=class{constructor(t,e,n){let r=n||Pe.parseTrackName(e);this._targetGroup=t,this._bindings=
t.subscribe_(e,r)}getValue(t,e){this.bind();let n=this._targetGroup.nCachedObjects_,r=this._bindings[n];r!==void 0&&r.getValue(t,e)}setValue(t,e){let n=this._bindings;for(let r=this._targetGroup.nCachedObjects_,o=n.length;r!==o;++r)n[r].setValue(t,e)}bind(){let t=this._bindings;for(let e=this._targetGroup.nCachedObjects_,n=t.length;e!==n;++e)t[e].bind()}unbind(){let t=this._bindings;for(let e=this._targetGroup.nCachedObjects_,n=t.length;e!==n;++e)t[e].unbind()}},Pe=class i{constructor(t,e,n){this.
path=e,this.parsedPath=n||i.parseTrackName(e),this.node=i.findNode(t,this.parsedPath.nodeName),this.rootNode=t,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(t,e,n){return t&&t.isAnimationObjectGroup?new i.Composite(t,e,n):new i(t,e,n)}static sanitizeNodeName(t){return t.replace(/\s/g,"_").replace(eS,"")}static parseTrackName(t){let e=aS.exec(t);if(e===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+t);let n={nodeName:e[2],objectName:e[3],
objectIndex:e[4],propertyName:e[5],propertyIndex:e[6]},r=n.nodeName&&n.nodeName.lastIndexOf(".");if(r!==void 0&&r!==-1){let o=n.nodeName.substring(r+1);lS.indexOf(o)!==-1&&(n.nodeName=n.nodeName.substring(0,r),n.objectName=o)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+t);return n}static findNode(t,e){if(e===void 0||e===""||e==="."||e===-1||e===t.name||e===t.uuid)return t;if(t.skeleton){let n=t.skeleton.
getBoneByName(e);if(n!==void 0)return n}if(t.children){let n=function(o){for(let l=0;l<o.length;l++){let c=o[l];if(c.name===e||c.uuid===e)return c;let u=n(c.children);if(u)return u}return null},r=n(t.children);if(r)return r}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(t,e){t[e]=this.targetObject[this.propertyName]}_getValue_array(t,e){let n=this.resolvedProperty;for(let r=0,o=n.length;r!==o;++r)t[e++]=n[r]}_getValue_arrayElement(t,e){t[e]=this.resolvedProperty[this.
propertyIndex]}_getValue_toArray(t,e){this.resolvedProperty.toArray(t,e)}_setValue_direct(t,e){this.targetObject[this.propertyName]=t[e]}_setValue_direct_setNeedsUpdate(t,e){this.targetObject[this.propertyName]=t[e],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(t,e){this.targetObject[this.propertyName]=t[e],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(t,e){let n=this.resolvedProperty;for(let r=0,o=n.length;r!==o;++r)n[r]=t[e++]}_setValue_array_setNeedsUpdate(t,e){
let n=this.resolvedProperty;for(let r=0,o=n.length;r!==o;++r)n[r]=t[e++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(t,e){let n=this.resolvedProperty;for(let r=0,o=n.length;r!==o;++r)n[r]=t[e++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(t,e){this.resolvedProperty[this.propertyIndex]=t[e]}_setValue_arrayElement_setNeedsUpdate(t,e){this.resolvedProperty[this.propertyIndex]=t[e],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(t,e){
this.resolvedProperty[this.propertyIndex]=t[e],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(t,e){this.resolvedProperty.fromArray(t,e)}_setValue_fromArray_setNeedsUpdate(t,e){this.resolvedProperty.fromArray(t,e),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(t,e){this.resolvedProperty.fromArray(t,e),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(t,e){this.bind(),this.getValue(t,e)}_setValue_unbound(t,e){this.bind(),this.setValue(t,
e)}bind(){let t=this.node,e=this.parsedPath,n=e.objectName,r=e.propertyName,o=e.propertyIndex;if(t||(t=i.findNode(this.rootNode,e.nodeName),this.node=t),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!t){Ht("PropertyBinding: No target node found for track: "+this.path+".");return}if(eh.includes(n)||eh.includes(e.objectIndex)||eh.includes(r)||eh.includes(o)){Yt("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let d=e.objectIndex;
switch(n){case"materials":if(!t.material){Yt("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!t.material.materials){Yt("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}t=t.material.materials;break;case"bones":if(!t.skeleton){Yt("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}t=t.skeleton.bones;for(let f=0;f<t.length;f++)if(t[f].name===d){d=f;break}
break;case"map":if("map"in t){t=t.map;break}if(!t.material){Yt("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!t.material.map){Yt("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}t=t.material.map;break;default:if(t[n]===void 0){Yt("PropertyBinding: Can not bind to objectName of node undefined.",this);return}t=t[n]}if(d!==void 0){if(t[d]===void 0){Yt("PropertyBinding: Trying to bind to objectIndex of \
objectName, but is undefined.",this,t);return}t=t[d]}}let l=t[r];if(l===void 0){let d=e.nodeName;Yt("PropertyBinding: Trying to update property for track: "+d+"."+r+" but it wasn't found.",t);return}let c=this.Versioning.None;this.targetObject=t,t.isMaterial===!0?c=this.Versioning.NeedsUpdate:t.isObject3D===!0&&(c=this.Versioning.MatrixWorldNeedsUpdate);let u=this.BindingType.Direct;if(o!==void 0){if(r==="morphTargetInfluences"){if(!t.geometry){Yt("PropertyBinding: Can not bind to morphTargetInf\
luences because node does not have a geometry.",this);return}if(!t.geometry.morphAttributes){Yt("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}t.morphTargetDictionary[o]!==void 0&&(o=t.morphTargetDictionary[o])}if(l[o]===void 0){Yt("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",t);return}u=this.BindingType.ArrayElement,this.resolvedProperty=l,this.propertyIndex=o}else l.
fromArray!==void 0&&l.toArray!==void 0?(u=this.BindingType.HasFromToArray,this.resolvedProperty=l):Array.isArray(l)?(u=this.BindingType.EntireArray,this.resolvedProperty=l):this.propertyName=r;this.getValue=this.GetterByBindingType[u],this.setValue=this.SetterByBindingTypeAndVersioning[u][c]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};Pe.Composite=hf;Pe.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};Pe.prototype.
Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};Pe.prototype.GetterByBindingType=[Pe.prototype._getValue_direct,Pe.prototype._getValue_array,Pe.prototype._getValue_arrayElement,Pe.prototype._getValue_toArray];Pe.prototype.SetterByBindingTypeAndVersioning=[[Pe.prototype._setValue_direct,Pe.prototype._setValue_direct_setNeedsUpdate,Pe.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[Pe.prototype._setValue_array,Pe.prototype._setValue_array_setNeedsUpdate,Pe.prototype._setValue_array_setMatrixWorldNeedsUpdate],
[Pe.prototype._setValue_arrayElement,Pe.prototype._setValue_arrayElement_setNeedsUpdate,Pe.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[Pe.prototype._setValue_fromArray,Pe.prototype._setValue_fromArray_setNeedsUpdate,Pe.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var V1=new Float32Array(1);var Mg=new ie,ko=class{constructor(t,e,n=0,r=1/0){this.ray=new Fi(t,e),this.near=n,this.far=r,this.camera=null,this.layers=new Eo,this.params={Mesh:{},Line:{threshold:1},LOD:{},Points:{threshold:1},Sprite:{}}}set(t,e){this.ray.set(t,e)}setFromCamera(t,e){e.isPerspectiveCamera?(this.ray.origin.setFromMatrixPosition(e.matrixWorld),this.ray.direction.set(t.x,t.y,.5).unproject(e).sub(this.ray.origin).normalize(),this.camera=e):e.isOrthographicCamera?(this.ray.origin.set(t.x,t.y,e.projectionMatrix.elements[14]).
unproject(e),this.ray.direction.set(0,0,-1).transformDirection(e.matrixWorld),this.camera=e):Yt("Raycaster: Unsupported camera type: "+e.type)}setFromXRController(t){return Mg.identity().extractRotation(t.matrixWorld),this.ray.origin.setFromMatrixPosition(t.matrixWorld),this.ray.direction.set(0,0,-1).applyMatrix4(Mg),this}intersectObject(t,e=!0,n=[]){return uf(t,this,n,e),n.sort(wg),n}intersectObjects(t,e=!0,n=[]){for(let r=0,o=t.length;r<o;r++)uf(t[r],this,n,e);return n.sort(wg),n}};function wg(i,t){
return i.distance-t.distance}function uf(i,t,e,n){let r=!0;if(i.layers.test(t.layers)&&i.raycast(t,e)===!1&&(r=!1),r===!0&&n===!0){let o=i.children;for(let l=0,c=o.length;l<c;l++)uf(o[l],t,e,!0)}}var zo=class{constructor(t=1,e=0,n=0){this.radius=t,this.phi=e,this.theta=n}set(t,e,n){return this.radius=t,this.phi=e,this.theta=n,this}copy(t){return this.radius=t.radius,this.phi=t.phi,this.theta=t.theta,this}makeSafe(){return this.phi=oe(this.phi,1e-6,Math.PI-1e-6),this}setFromVector3(t){return this.setFromCartesianCoords(t.x,t.y,t.z)}setFromCartesianCoords(t,e,n){return this.radius=Math.sqrt(t*t+e*e+n*n),this.radius===0?(this.theta=0,this.phi=0):(this.theta=Math.atan2(t,n),this.phi=Math.acos(
oe(e/this.radius,-1,1))),this}clone(){return new this.constructor().copy(this)}};var df=class{static{this.prototype.isMatrix2=!0}constructor(t,e,n,r){this.elements=[1,0,0,1],t!==void 0&&this.set(t,e,n,r)}identity(){return this.set(1,0,0,1),this}fromArray(t,e=0){for(let n=0;n<4;n++)this.elements[n]=t[n+e];return this}set(t,e,n,r){let o=this.elements;return o[0]=t,o[2]=e,o[1]=n,o[3]=r,this}};var cl=class extends bi{constructor(t,e=null){super(),this.object=t,this.domElement=e,this.enabled=!0,this.state=-1,this.keys={},this.mouseButtons={LEFT:null,MIDDLE:null,RIGHT:null},this.touches={ONE:null,TWO:null}}connect(t){this.domElement!==null&&this.disconnect(),this.domElement=t}disconnect(){}dispose(){}update(){}};function Zf(i,t,e,n){let r=cS(n);switch(e){case If:return i*t;case Nh:return i*t/r.components*r.byteLength;case Dh:return i*t/r.components*r.byteLength;case $s:return i*t*2/r.components*r.byteLength;case Oh:return i*t*2/r.components*r.byteLength;case Nf:return i*t*3/r.components*r.byteLength;case hi:return i*t*4/r.components*r.byteLength;case Uh:return i*t*4/r.components*r.byteLength;case pl:case ml:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*8;case _l:case gl:return Math.floor((i+3)/4)*Math.
floor((t+3)/4)*16;case Bh:case zh:return Math.max(i,16)*Math.max(t,8)/4;case Fh:case kh:return Math.max(i,8)*Math.max(t,8)/2;case Hh:case Vh:case Wh:case Xh:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*8;case Gh:case vl:case Zh:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*16;case qh:return Math.floor((i+3)/4)*Math.floor((t+3)/4)*16;case Yh:return Math.floor((i+4)/5)*Math.floor((t+3)/4)*16;case Kh:return Math.floor((i+4)/5)*Math.floor((t+4)/5)*16;case $h:return Math.floor((i+5)/6)*Math.floor(
(t+4)/5)*16;case Jh:return Math.floor((i+5)/6)*Math.floor((t+5)/6)*16;case jh:return Math.floor((i+7)/8)*Math.floor((t+4)/5)*16;case Qh:return Math.floor((i+7)/8)*Math.floor((t+5)/6)*16;case tu:return Math.floor((i+7)/8)*Math.floor((t+7)/8)*16;case eu:return Math.floor((i+9)/10)*Math.floor((t+4)/5)*16;case nu:return Math.floor((i+9)/10)*Math.floor((t+5)/6)*16;case iu:return Math.floor((i+9)/10)*Math.floor((t+7)/8)*16;case su:return Math.floor((i+9)/10)*Math.floor((t+9)/10)*16;case ru:return Math.
floor((i+11)/12)*Math.floor((t+9)/10)*16;case ou:return Math.floor((i+11)/12)*Math.floor((t+11)/12)*16;case au:case lu:case cu:return Math.ceil(i/4)*Math.ceil(t/4)*16;case hu:case uu:return Math.ceil(i/4)*Math.ceil(t/4)*8;case yl:case du:return Math.ceil(i/4)*Math.ceil(t/4)*16}throw new Error(`Unable to determine texture byte length for ${e} format.`)}function cS(i){switch(i){case Hn:case Cf:return{byteLength:1,components:1};case Wo:case Rf:case wi:return{byteLength:2,components:1};case Lh:case Ih:
return{byteLength:2,components:4};case Mi:case Ph:case Pn:return{byteLength:4,components:1};case Pf:case Lf:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${i}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Ht("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function Nv(){let i=null,t=!1,e=null,n=null;function r(o,l){n=i.requestAnimationFrame(r),e(o,l)}return{start:function(){t!==!0&&e!==null&&i!==null&&(n=i.requestAnimationFrame(r),t=!0)},stop:function(){i!==null&&i.cancelAnimationFrame(n),t=!1},setAnimationLoop:function(o){e=o},setContext:function(o){i=o}}}function uS(i){let t=new WeakMap;function e(u,d){let f=u.array,g=u.usage,_=f.byteLength,m=i.createBuffer();i.bindBuffer(d,m),i.bufferData(d,f,g),u.onUploadCallback();let b;if(f instanceof Float32Array)
b=i.FLOAT;else if(typeof Float16Array<"u"&&f instanceof Float16Array)b=i.HALF_FLOAT;else if(f instanceof Uint16Array)b=i.UNSIGNED_SHORT;else if(f instanceof Int16Array)b=i.SHORT;else if(f instanceof Uint32Array)b=i.UNSIGNED_INT;else if(f instanceof Int32Array)b=i.INT;else if(f instanceof Int8Array)b=i.BYTE;else if(f instanceof Uint8Array)b=i.UNSIGNED_BYTE;else if(f instanceof Uint8ClampedArray)b=i.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+f);return{
buffer:m,type:b,bytesPerElement:f.BYTES_PER_ELEMENT,version:u.version,size:_}}function n(u,d,f){let g=d.array,_=d.updateRanges;if(i.bindBuffer(f,u),_.length===0)i.bufferSubData(f,0,g);else{_.sort(r);let m=0;for(let b=1;b<_.length;b++){let A=_[m],x=_[b];x.start<=A.start+A.count+1?A.count=Math.max(A.count,x.start+x.count-A.start):(++m,_[m]=x)}_.length=m+1;for(let b=0,A=_.length;b<A;b++){let x=_[b];i.bufferSubData(f,x.start*g.BYTES_PER_ELEMENT,g,x.start,x.count)}d.clearUpdateRanges()}d.onUploadCallback()}
function r(u,d){return u.start-d.start}function o(u){return u.isInterleavedBufferAttribute&&(u=u.data),t.get(u)}function l(u){u.isInterleavedBufferAttribute&&(u=u.data);let d=t.get(u);d&&(i.deleteBuffer(d.buffer),t.delete(u))}function c(u,d){if(u.isInterleavedBufferAttribute&&(u=u.data),u.isGLBufferAttribute){let g=t.get(u);(!g||g.version<u.version)&&t.set(u,{buffer:u.buffer,type:u.type,bytesPerElement:u.elementSize,version:u.version});return}let f=t.get(u);if(f===void 0)t.set(u,e(u,d));else if(f.
version<u.version){if(f.size!==u.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(f.buffer,u,d),f.version=u.version}}return{get:o,remove:l,update:c}}var dS=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,fS=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,pS=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,mS=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,_S=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,gS=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,vS=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,yS=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,xS=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,SS=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,bS=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,MS=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,wS=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,TS=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,ES=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,AS=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,CS=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,RS=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,PS=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,LS=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,IS=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,NS=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,DS=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,OS=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,US=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,FS=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,BS=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,kS=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,zS=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,HS="gl_FragColor = linearToOutputTexel( gl_FragColor );",VS=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,GS=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,WS=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,XS=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,ZS=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,qS=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,YS=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,KS=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,$S=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,JS=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,jS=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,QS=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,tb=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,eb=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,nb=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,ib=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,sb=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,rb=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,ob=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,ab=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,lb=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,cb=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,hb=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,ub=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,db=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,fb=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,pb=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,mb=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,_b=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,gb=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,vb=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,yb=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,xb=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,Sb=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,bb=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,Mb=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,wb=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,Tb=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,Eb=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Ab=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,Cb=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Rb=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,Pb=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,Lb=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Ib=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Nb=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,Db=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,Ob=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,Ub=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,Fb=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,Bb=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,kb=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,zb=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,Hb=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,Vb=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,Gb=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,Wb=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,Xb=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,Zb=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,qb=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,Yb=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,Kb=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,$b=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,Jb=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,jb=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,Qb=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,tM=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,eM=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,nM=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,iM=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,sM=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,rM=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,oM=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,aM=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,lM=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,cM=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,hM=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,uM=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,dM=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,fM=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,pM=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,mM=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,_M=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,gM=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,vM=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,yM=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,xM=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,SM=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,bM=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,MM=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,wM=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,TM=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,EM=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,AM=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,CM=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,RM=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,PM=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,LM=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,IM=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,NM=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,DM=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,OM=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,UM=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,FM=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,BM=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,kM=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,zM=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,HM=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,VM=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,GM=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,WM=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,ae={alphahash_fragment:dS,alphahash_pars_fragment:fS,alphamap_fragment:pS,alphamap_pars_fragment:mS,alphatest_fragment:_S,alphatest_pars_fragment:gS,aomap_fragment:vS,aomap_pars_fragment:yS,batching_pars_vertex:xS,batching_vertex:SS,begin_vertex:bS,beginnormal_vertex:MS,bsdfs:wS,iridescence_fragment:TS,bumpmap_pars_fragment:ES,clipping_planes_fragment:AS,clipping_planes_pars_fragment:CS,clipping_planes_pars_vertex:RS,clipping_planes_vertex:PS,color_fragment:LS,color_pars_fragment:IS,color_pars_vertex:NS,
color_vertex:DS,common:OS,defaultnormal_vertex:US,displacementmap_pars_vertex:FS,displacementmap_vertex:BS,emissivemap_fragment:kS,emissivemap_pars_fragment:zS,colorspace_fragment:HS,colorspace_pars_fragment:VS,envmap_fragment:GS,envmap_common_pars_fragment:WS,envmap_pars_fragment:XS,envmap_pars_vertex:ZS,envmap_physical_pars_fragment:ib,envmap_vertex:qS,fog_vertex:YS,fog_pars_vertex:KS,fog_fragment:$S,fog_pars_fragment:JS,gradientmap_pars_fragment:jS,lightmap_pars_fragment:QS,lights_lambert_fragment:tb,
lights_lambert_pars_fragment:eb,lights_pars_begin:nb,lights_toon_fragment:sb,lights_toon_pars_fragment:rb,lights_phong_fragment:ob,lights_phong_pars_fragment:ab,lights_physical_fragment:lb,lights_physical_pars_fragment:cb,lights_fragment_begin:hb,lights_fragment_maps:ub,lights_fragment_end:db,lightprobes_pars_fragment:fb,logdepthbuf_fragment:pb,logdepthbuf_pars_fragment:mb,logdepthbuf_pars_vertex:_b,logdepthbuf_vertex:gb,map_fragment:vb,map_pars_fragment:yb,map_particle_fragment:xb,map_particle_pars_fragment:Sb,
metalnessmap_fragment:bb,metalnessmap_pars_fragment:Mb,morphinstance_vertex:wb,morphcolor_vertex:Tb,morphnormal_vertex:Eb,morphtarget_pars_vertex:Ab,morphtarget_vertex:Cb,normal_fragment_begin:Rb,normal_fragment_maps:Pb,normal_pars_fragment:Lb,normal_pars_vertex:Ib,normal_vertex:Nb,normalmap_pars_fragment:Db,clearcoat_normal_fragment_begin:Ob,clearcoat_normal_fragment_maps:Ub,clearcoat_pars_fragment:Fb,iridescence_pars_fragment:Bb,opaque_fragment:kb,packing:zb,premultiplied_alpha_fragment:Hb,project_vertex:Vb,
dithering_fragment:Gb,dithering_pars_fragment:Wb,roughnessmap_fragment:Xb,roughnessmap_pars_fragment:Zb,shadowmap_pars_fragment:qb,shadowmap_pars_vertex:Yb,shadowmap_vertex:Kb,shadowmask_pars_fragment:$b,skinbase_vertex:Jb,skinning_pars_vertex:jb,skinning_vertex:Qb,skinnormal_vertex:tM,specularmap_fragment:eM,specularmap_pars_fragment:nM,tonemapping_fragment:iM,tonemapping_pars_fragment:sM,transmission_fragment:rM,transmission_pars_fragment:oM,uv_pars_fragment:aM,uv_pars_vertex:lM,uv_vertex:cM,worldpos_vertex:hM,
background_vert:uM,background_frag:dM,backgroundCube_vert:fM,backgroundCube_frag:pM,cube_vert:mM,cube_frag:_M,depth_vert:gM,depth_frag:vM,distance_vert:yM,distance_frag:xM,equirect_vert:SM,equirect_frag:bM,linedashed_vert:MM,linedashed_frag:wM,meshbasic_vert:TM,meshbasic_frag:EM,meshlambert_vert:AM,meshlambert_frag:CM,meshmatcap_vert:RM,meshmatcap_frag:PM,meshnormal_vert:LM,meshnormal_frag:IM,meshphong_vert:NM,meshphong_frag:DM,meshphysical_vert:OM,meshphysical_frag:UM,meshtoon_vert:FM,meshtoon_frag:BM,
points_vert:kM,points_frag:zM,shadow_vert:HM,shadow_frag:VM,sprite_vert:GM,sprite_frag:WM},wl=class extends jn{constructor(t=1,e={}){super(t,t,e),this.isWebGLCubeRenderTarget=!0;let n={width:t,height:t,depth:1},r=[n,n,n,n,n,n];this.texture=new $a(r),this._setTextureOptions(e),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(t,e){this.texture.type=e.type,this.texture.colorSpace=e.colorSpace,this.texture.generateMipmaps=e.generateMipmaps,this.texture.minFilter=e.minFilter,this.texture.
magFilter=e.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},r=new Xs(5,5,5),o=new Bi({name:"CubemapFromEquirect",uniforms:Fr(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:Rn,blending:Dr});o.uniforms.tEquirect.value=e;let l=new Ye(r,o),c=e.minFilter;return e.minFilter===Gi&&(e.minFilter=sn),new Bo(1,10,this).update(t,l),e.minFilter=c,l.geometry.dispose(),l.material.dispose(),this}clear(t,e=!0,n=!0,r=!0){let o=t.getRenderTarget();for(let l=0;l<6;l++)t.setRenderTarget(this,l),t.clear(e,n,r);t.setRenderTarget(o)}},gu=class{constructor(t,e){
this._renderer=t,this._name=e,this._cubeCamera=new Bo(1,10,null),this._boxMesh=new Ye(new Xs(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(t,e){let n;return t.mapping===bs||t.mapping===Ks?(this._cubemapMaterial===null&&(this._cubemapMaterial=fv(this._name)),n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=t.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=dv(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=
t,this.render(e,0,n),e}render(t,e,n){let r=this._boxMesh,o=this._cubeCamera;r.material=n,o.renderTarget=t,o.activeMipmapLevel=e;let l=t.width>>e;t.viewport.set(0,0,l,l),o.update(this._renderer,r),t.viewport.set(0,0,t.width,t.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=fv(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=dv(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){
this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(t){this._boxMesh.material=t,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function vu(i,t,e){return new wl(i,{minFilter:Gi,generateMipmaps:t,type:wi,colorSpace:Tn,depthBuffer:e})}function Yo(i,t,e){return new Bi({name:i,uniforms:t,vertexShader:ae.cube_vert,fragmentShader:e,side:Rn,blending:Dr,depthTest:!1,
depthWrite:!1})}function dv(i){return Yo(i+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function fv(i){return Yo(i+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var XM=256,pv=256,ZM=512,Kf=class{constructor(t){this._cubeMapGenerator=new gu(t,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(t,e,n=null){let r=e*9-1,o=(r<0?Math.max(r+1,0):Math.pow(2,r))/64,l=Math.min(Math.max(Sl(6/o),16),XM),c=Math.min(2*l,pv),u=2/c,d=2/l,f=Math.max(Math.sqrt(Math.max(o*o-d*d/3-u*u/6,0)),.25*d);n!==null&&n.width!==l&&(n.dispose(),n=null),n===null&&(n=vu(l,!1,!1),n.texture.minFilter=sn);let g=this._getSourceTarget(t);this._blurMaterial===null&&
(this._blurMaterial=qM());let _=this._blurMaterial.uniforms;return _.envMap.value=g.texture,_.falloff.value=-.5/(f*f),_.level.value=Math.log2(g.width/c),_.sourceSize.value=c,_.radius.value=l>16?Math.ceil(4*f/u):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(t){let e=t.image,r=t.mapping===bs||t.mapping===Ks?e[0].width||
e[0].image.width:e.width/8,o=Math.min(Math.max(Sl(r),pv),ZM);return this._sourceTarget!==null&&this._sourceTarget.width!==o&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=vu(o,!0,!1)),this._cubeMapGenerator.fromTexture(t,this._sourceTarget),this._sourceTarget}};function qM(){return Yo("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var Lt={common:{diffuse:{value:new Kt(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new te},alphaMap:{value:null},alphaMapTransform:{value:new te},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new te}},envmap:{envMap:{value:null},envMapRotation:{value:new te},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new te}},lightmap:{
lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new te}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new te},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new te},normalScale:{value:new zt(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new te},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new te}},metalnessmap:{metalnessMap:{
value:null},metalnessMapTransform:{value:new te}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new te}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Kt(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{
value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},
spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},
ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Kt(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new te},alphaTest:{value:0},uvTransform:{value:new te}},sprite:{diffuse:{value:new Kt(16777215)},opacity:{value:1},center:{value:new zt(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new te},alphaMap:{
value:null},alphaMapTransform:{value:new te},alphaTest:{value:0}}},qi={basic:{uniforms:yn([Lt.common,Lt.specularmap,Lt.envmap,Lt.aomap,Lt.lightmap,Lt.fog]),vertexShader:ae.meshbasic_vert,fragmentShader:ae.meshbasic_frag},lambert:{uniforms:yn([Lt.common,Lt.specularmap,Lt.envmap,Lt.aomap,Lt.lightmap,Lt.emissivemap,Lt.bumpmap,Lt.normalmap,Lt.displacementmap,Lt.fog,Lt.lights,{emissive:{value:new Kt(0)},envMapIntensity:{value:1}}]),vertexShader:ae.meshlambert_vert,fragmentShader:ae.meshlambert_frag},
phong:{uniforms:yn([Lt.common,Lt.specularmap,Lt.envmap,Lt.aomap,Lt.lightmap,Lt.emissivemap,Lt.bumpmap,Lt.normalmap,Lt.displacementmap,Lt.fog,Lt.lights,{emissive:{value:new Kt(0)},specular:{value:new Kt(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:ae.meshphong_vert,fragmentShader:ae.meshphong_frag},standard:{uniforms:yn([Lt.common,Lt.envmap,Lt.aomap,Lt.lightmap,Lt.emissivemap,Lt.bumpmap,Lt.normalmap,Lt.displacementmap,Lt.roughnessmap,Lt.metalnessmap,Lt.fog,Lt.lights,{emissive:{
value:new Kt(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:ae.meshphysical_vert,fragmentShader:ae.meshphysical_frag},toon:{uniforms:yn([Lt.common,Lt.aomap,Lt.lightmap,Lt.emissivemap,Lt.bumpmap,Lt.normalmap,Lt.displacementmap,Lt.gradientmap,Lt.fog,Lt.lights,{emissive:{value:new Kt(0)}}]),vertexShader:ae.meshtoon_vert,fragmentShader:ae.meshtoon_frag},matcap:{uniforms:yn([Lt.common,Lt.bumpmap,Lt.normalmap,Lt.displacementmap,Lt.fog,{matcap:{value:null}}]),vertexShader:ae.
meshmatcap_vert,fragmentShader:ae.meshmatcap_frag},points:{uniforms:yn([Lt.points,Lt.fog]),vertexShader:ae.points_vert,fragmentShader:ae.points_frag},dashed:{uniforms:yn([Lt.common,Lt.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:ae.linedashed_vert,fragmentShader:ae.linedashed_frag},depth:{uniforms:yn([Lt.common,Lt.displacementmap]),vertexShader:ae.depth_vert,fragmentShader:ae.depth_frag},normal:{uniforms:yn([Lt.common,Lt.bumpmap,Lt.normalmap,Lt.displacementmap,{opacity:{
value:1}}]),vertexShader:ae.meshnormal_vert,fragmentShader:ae.meshnormal_frag},sprite:{uniforms:yn([Lt.sprite,Lt.fog]),vertexShader:ae.sprite_vert,fragmentShader:ae.sprite_frag},background:{uniforms:{uvTransform:{value:new te},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:ae.background_vert,fragmentShader:ae.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new te}},vertexShader:ae.
backgroundCube_vert,fragmentShader:ae.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:ae.cube_vert,fragmentShader:ae.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:ae.equirect_vert,fragmentShader:ae.equirect_frag},distance:{uniforms:yn([Lt.common,Lt.displacementmap,{referencePosition:{value:new X},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:ae.distance_vert,fragmentShader:ae.distance_frag},shadow:{uniforms:yn(
[Lt.lights,Lt.fog,{color:{value:new Kt(0)},opacity:{value:1}}]),vertexShader:ae.shadow_vert,fragmentShader:ae.shadow_frag}};qi.physical={uniforms:yn([qi.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new te},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new te},clearcoatNormalScale:{value:new zt(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new te},diffuseRoughness:{value:0},
diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new te},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new te},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new te},sheen:{value:0},sheenColor:{value:new Kt(0)},sheenColorMap:{value:null},sheenColorMapTransform:{
value:new te},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new te},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new te},transmissionSamplerSize:{value:new zt},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new te},attenuationDistance:{value:0},attenuationColor:{value:new Kt(0)},specularColor:{value:new Kt(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{
value:new te},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new te},anisotropyVector:{value:new zt},anisotropyMap:{value:null},anisotropyMapTransform:{value:new te}}]),vertexShader:ae.meshphysical_vert,fragmentShader:ae.meshphysical_frag};var mu={r:0,b:0,g:0},YM=new ie,Dv=new te;Dv.set(-1,0,0,0,1,0,0,0,1);function KM(i,t,e,n,r,o){let l=new Kt(0),c=r===!0?0:1,u,d,f=null,g=0,_=null,m=new WeakMap,b=null;function A(O){let I=O.isScene===!0?O.background:
null;if(I&&I.isTexture){let S=I.mapping;(S===bs||S===Ks||S===ul||S===dl)&&O.backgroundBlurriness>0&&I.isPMREMTexture===!1?I=x(O):I=t.get(I)}return I}function x(O){let I=O.background,S=m.get(O);S===void 0&&(S={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){S.texture.removeEventListener("dispose",S.onTextureDispose),S.texture=null,S.renderTarget.dispose(),S.renderTarget=null}},m.set(O,S));let R=O.backgroundBlurriness;if(S.texture!==I||S.version!==I.pmremVersion||
S.blurriness!==R){let z=I.image;if(!(z&&(I.isCubeTexture===!0?z.length===6&&z.includes(void 0)===!1:z.height>0)))return null;b===null&&(b=new Kf(i)),S.renderTarget=b.fromTexture(I,R,S.renderTarget),S.texture!==I&&(S.texture!==null&&S.texture.removeEventListener("dispose",S.onTextureDispose),I.addEventListener("dispose",S.onTextureDispose),S.texture=I),S.version=I.pmremVersion,S.blurriness=R}return S.renderTarget.texture}function y(O){let I=!1,S=A(O);S===null?D(l,c):S&&S.isColor&&(D(S,1),I=!0);let R=i.
xr.getEnvironmentBlendMode();R==="additive"?e.buffers.color.setClear(0,0,0,1,o):R==="alpha-blend"&&e.buffers.color.setClear(0,0,0,0,o),(i.autoClear||I)&&(e.buffers.depth.setTest(!0),e.buffers.depth.setMask(!0),e.buffers.color.setMask(!0),i.clear(i.autoClearColor,i.autoClearDepth,i.autoClearStencil))}function C(O,I){let S=A(I);S&&S.isCubeTexture?(d===void 0&&(d=new Ye(new Xs(1,1,1),new Bi({name:"BackgroundCubeMaterial",uniforms:Fr(qi.backgroundCube.uniforms),vertexShader:qi.backgroundCube.vertexShader,
fragmentShader:qi.backgroundCube.fragmentShader,side:Rn,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),d.geometry.deleteAttribute("normal"),d.geometry.deleteAttribute("uv"),d.onBeforeRender=function(R,z,U){this.matrixWorld.copyPosition(U.matrixWorld)},Object.defineProperty(d.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(d)),d.material.uniforms.envMap.value=S,d.material.uniforms.backgroundBlurriness.value=I.backgroundBlurriness,d.material.uniforms.backgroundIntensity.
value=I.backgroundIntensity,d.material.uniforms.backgroundRotation.value.setFromMatrix4(YM.makeRotationFromEuler(I.backgroundRotation)).transpose(),S.isRenderTargetTexture===!1&&d.material.uniforms.backgroundRotation.value.premultiply(Dv),d.material.toneMapped=ce.getTransfer(S.colorSpace)!==be,(f!==S||g!==S.version||_!==i.toneMapping)&&(d.material.needsUpdate=!0,f=S,g=S.version,_=i.toneMapping),d.layers.enableAll(),O.unshift(d,d.geometry,d.material,0,0,null)):S&&S.isTexture&&(u===void 0&&(u=new Ye(
new tl(2,2),new Bi({name:"BackgroundMaterial",uniforms:Fr(qi.background.uniforms),vertexShader:qi.background.vertexShader,fragmentShader:qi.background.fragmentShader,side:Hi,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),u.geometry.deleteAttribute("normal"),Object.defineProperty(u.material,"map",{get:function(){return this.uniforms.t2D.value}}),n.update(u)),u.material.uniforms.t2D.value=S,u.material.uniforms.backgroundIntensity.value=I.backgroundIntensity,u.material.toneMapped=ce.getTransfer(
S.colorSpace)!==be,S.matrixAutoUpdate===!0&&S.updateMatrix(),u.material.uniforms.uvTransform.value.copy(S.matrix),(f!==S||g!==S.version||_!==i.toneMapping)&&(u.material.needsUpdate=!0,f=S,g=S.version,_=i.toneMapping),u.layers.enableAll(),O.unshift(u,u.geometry,u.material,0,0,null))}function D(O,I){O.getRGB(mu,Gf(i)),e.buffers.color.setClear(mu.r,mu.g,mu.b,I,o)}function P(){d!==void 0&&(d.geometry.dispose(),d.material.dispose(),d=void 0),u!==void 0&&(u.geometry.dispose(),u.material.dispose(),u=void 0),
m=new WeakMap,b!==null&&(b.dispose(),b=null)}return{getClearColor:function(){return l},setClearColor:function(O,I=1){l.set(O),c=I,D(l,c)},getClearAlpha:function(){return c},setClearAlpha:function(O){c=O,D(l,c)},render:y,addToRenderList:C,dispose:P}}function $M(i,t){let e=i.getParameter(i.MAX_VERTEX_ATTRIBS),n={},r=_(null),o=r,l=!1;function c(W,Z,H,Y,it){let $=!1,nt=g(W,Y,H,Z);o!==nt&&(o=nt,d(o.object)),$=m(W,Y,H,it),$&&b(W,Y,H,it),it!==null&&t.update(it,i.ELEMENT_ARRAY_BUFFER),($||l)&&(l=!1,P(W,
Z,H,Y),it!==null&&i.bindBuffer(i.ELEMENT_ARRAY_BUFFER,t.get(it).buffer))}function u(){return i.createVertexArray()}function d(W){return i.bindVertexArray(W)}function f(W){return i.deleteVertexArray(W)}function g(W,Z,H,Y){let it=Y.wireframe===!0,$=n[Z.id];$===void 0&&($={},n[Z.id]=$);let nt=W.isInstancedMesh===!0?W.id:0,tt=$[nt];tt===void 0&&(tt={},$[nt]=tt);let et=tt[H.id];et===void 0&&(et={},tt[H.id]=et);let ct=et[it];return ct===void 0&&(ct=_(u()),et[it]=ct),ct}function _(W){let Z=[],H=[],Y=[];
for(let it=0;it<e;it++)Z[it]=0,H[it]=0,Y[it]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:Z,enabledAttributes:H,attributeDivisors:Y,object:W,attributes:{},index:null}}function m(W,Z,H,Y){let it=o.attributes,$=Z.attributes,nt=0,tt=H.getAttributes();for(let et in tt)if(tt[et].location>=0){let yt=it[et],St=$[et];if(St===void 0&&(et==="instanceMatrix"&&W.instanceMatrix&&(St=W.instanceMatrix),et==="instanceColor"&&W.instanceColor&&(St=W.instanceColor)),yt===void 0||yt.attribute!==St||
St&&yt.data!==St.data)return!0;nt++}return o.attributesNum!==nt||o.index!==Y}function b(W,Z,H,Y){let it={},$=Z.attributes,nt=0,tt=H.getAttributes();for(let et in tt)if(tt[et].location>=0){let yt=$[et];yt===void 0&&(et==="instanceMatrix"&&W.instanceMatrix&&(yt=W.instanceMatrix),et==="instanceColor"&&W.instanceColor&&(yt=W.instanceColor));let St={};St.attribute=yt,yt&&yt.data&&(St.data=yt.data),it[et]=St,nt++}o.attributes=it,o.attributesNum=nt,o.index=Y}function A(){let W=o.newAttributes;for(let Z=0,
H=W.length;Z<H;Z++)W[Z]=0}function x(W){y(W,0)}function y(W,Z){let H=o.newAttributes,Y=o.enabledAttributes,it=o.attributeDivisors;H[W]=1,Y[W]===0&&(i.enableVertexAttribArray(W),Y[W]=1),it[W]!==Z&&(i.vertexAttribDivisor(W,Z),it[W]=Z)}function C(){let W=o.newAttributes,Z=o.enabledAttributes;for(let H=0,Y=Z.length;H<Y;H++)Z[H]!==W[H]&&(i.disableVertexAttribArray(H),Z[H]=0)}function D(W,Z,H,Y,it,$,nt){nt===!0?i.vertexAttribIPointer(W,Z,H,it,$):i.vertexAttribPointer(W,Z,H,Y,it,$)}function P(W,Z,H,Y){
A();let it=Y.attributes,$=H.getAttributes(),nt=Z.defaultAttributeValues;for(let tt in $){let et=$[tt];if(et.location>=0){let ct=it[tt];if(ct===void 0&&(tt==="instanceMatrix"&&W.instanceMatrix&&(ct=W.instanceMatrix),tt==="instanceColor"&&W.instanceColor&&(ct=W.instanceColor)),ct!==void 0){let yt=ct.normalized,St=ct.itemSize,Bt=t.get(ct);if(Bt===void 0)continue;let Q=Bt.buffer,wt=Bt.type,Nt=Bt.bytesPerElement,Vt=wt===i.INT||wt===i.UNSIGNED_INT||ct.gpuType===Ph;if(ct.isInterleavedBufferAttribute){let Ct=ct.
data,Qt=Ct.isInterleavedBuffer===!0?Ct.stride:Ct.itemSize,Le=ct.offset;if(Ct.isInstancedInterleavedBuffer||Ct.isInstancedBufferAttribute){for(let Gt=0;Gt<et.locationSize;Gt++)y(et.location+Gt,Ct.meshPerAttribute);W.isInstancedMesh!==!0&&Y._maxInstanceCount===void 0&&(Y._maxInstanceCount=Ct.meshPerAttribute*Ct.count)}else for(let Gt=0;Gt<et.locationSize;Gt++)x(et.location+Gt);i.bindBuffer(i.ARRAY_BUFFER,Q);for(let Gt=0;Gt<et.locationSize;Gt++)D(et.location+Gt,St/et.locationSize,wt,yt,Qt*Nt,(Le+St/
et.locationSize*Gt)*Nt,Vt)}else{if(ct.isInstancedBufferAttribute){for(let Ct=0;Ct<et.locationSize;Ct++)y(et.location+Ct,ct.meshPerAttribute);W.isInstancedMesh!==!0&&Y._maxInstanceCount===void 0&&(Y._maxInstanceCount=ct.meshPerAttribute*ct.count)}else for(let Ct=0;Ct<et.locationSize;Ct++)x(et.location+Ct);i.bindBuffer(i.ARRAY_BUFFER,Q);for(let Ct=0;Ct<et.locationSize;Ct++)D(et.location+Ct,St/et.locationSize,wt,yt,St*Nt,St/et.locationSize*Ct*Nt,Vt)}}else if(nt!==void 0){let yt=nt[tt];if(yt!==void 0)
switch(yt.length){case 2:i.vertexAttrib2fv(et.location,yt);break;case 3:i.vertexAttrib3fv(et.location,yt);break;case 4:i.vertexAttrib4fv(et.location,yt);break;default:i.vertexAttrib1fv(et.location,yt)}}}}C()}function O(){z();for(let W in n){let Z=n[W];for(let H in Z){let Y=Z[H];for(let it in Y){let $=Y[it];for(let nt in $)f($[nt].object),delete $[nt];delete Y[it]}}delete n[W]}}function I(W){if(n[W.id]===void 0)return;let Z=n[W.id];for(let H in Z){let Y=Z[H];for(let it in Y){let $=Y[it];for(let nt in $)
f($[nt].object),delete $[nt];delete Y[it]}}delete n[W.id]}function S(W){for(let Z in n){let H=n[Z];for(let Y in H){let it=H[Y];if(it[W.id]===void 0)continue;let $=it[W.id];for(let nt in $)f($[nt].object),delete $[nt];delete it[W.id]}}}function R(W){for(let Z in n){let H=n[Z],Y=W.isInstancedMesh===!0?W.id:0,it=H[Y];if(it!==void 0){for(let $ in it){let nt=it[$];for(let tt in nt)f(nt[tt].object),delete nt[tt];delete it[$]}delete H[Y],Object.keys(H).length===0&&delete n[Z]}}}function z(){U(),l=!0,o!==
r&&(o=r,d(o.object))}function U(){r.geometry=null,r.program=null,r.wireframe=!1}return{setup:c,reset:z,resetDefaultState:U,dispose:O,releaseStatesOfGeometry:I,releaseStatesOfObject:R,releaseStatesOfProgram:S,initAttributes:A,enableAttribute:x,disableUnusedAttributes:C}}function JM(i,t,e){let n;function r(u){n=u}function o(u,d){i.drawArrays(n,u,d),e.update(d,n,1)}function l(u,d,f){f!==0&&(i.drawArraysInstanced(n,u,d,f),e.update(d,n,f))}function c(u,d,f){if(f===0)return;t.get("WEBGL_multi_draw").multiDrawArraysWEBGL(
n,u,0,d,0,f);let _=0;for(let m=0;m<f;m++)_+=d[m];e.update(_,n,1)}this.setMode=r,this.render=o,this.renderInstances=l,this.renderMultiDraw=c}function jM(i,t,e,n){let r;function o(){if(r!==void 0)return r;if(t.has("EXT_texture_filter_anisotropic")===!0){let S=t.get("EXT_texture_filter_anisotropic");r=i.getParameter(S.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else r=0;return r}function l(S){return!(S!==hi&&n.convert(S)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_FORMAT))}function c(S){let R=S===wi&&(t.has("\
EXT_color_buffer_half_float")||t.has("EXT_color_buffer_float"));return!(S!==Hn&&S!==Pn&&!R&&n.convert(S)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_TYPE))}function u(S){if(S==="highp"){if(i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.HIGH_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.HIGH_FLOAT).precision>0)return"highp";S="mediump"}return S==="mediump"&&i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.MEDIUM_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.MEDIUM_FLOAT).
precision>0?"mediump":"lowp"}let d=e.precision!==void 0?e.precision:"highp",f=u(d);f!==d&&(Ht("WebGLRenderer:",d,"not supported, using",f,"instead."),d=f);let g=e.reversedDepthBuffer===!0&&t.has("EXT_clip_control"),_=e.logarithmicDepthBuffer===!0&&g===!1;e.reversedDepthBuffer===!0&&g===!1&&Ht("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),e.logarithmicDepthBuffer===!0&&g===!0&&Ht("WebGLRenderer: Logarithmic depth\
 buffer is ignored when reversed depth buffer is enabled.");let m=i.getParameter(i.MAX_TEXTURE_IMAGE_UNITS),b=i.getParameter(i.MAX_VERTEX_TEXTURE_IMAGE_UNITS),A=i.getParameter(i.MAX_TEXTURE_SIZE),x=i.getParameter(i.MAX_CUBE_MAP_TEXTURE_SIZE),y=i.getParameter(i.MAX_VERTEX_ATTRIBS),C=i.getParameter(i.MAX_VERTEX_UNIFORM_VECTORS),D=i.getParameter(i.MAX_VARYING_VECTORS),P=i.getParameter(i.MAX_FRAGMENT_UNIFORM_VECTORS),O=i.getParameter(i.MAX_SAMPLES),I=i.getParameter(i.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:o,
getMaxPrecision:u,textureFormatReadable:l,textureTypeReadable:c,precision:d,logarithmicDepthBuffer:_,reversedDepthBuffer:g,maxTextures:m,maxVertexTextures:b,maxTextureSize:A,maxCubemapSize:x,maxAttributes:y,maxVertexUniforms:C,maxVaryings:D,maxFragmentUniforms:P,maxSamples:O,samples:I}}function QM(i){let t=this,e=null,n=0,r=!1,o=!1,l=new $n,c=new te,u={value:null,needsUpdate:!1};this.uniform=u,this.numPlanes=0,this.numIntersection=0,this.init=function(g,_){let m=g.length!==0||_||n!==0||r;return r=
_,n=g.length,m},this.beginShadows=function(){o=!0,f(null)},this.endShadows=function(){o=!1},this.setGlobalState=function(g,_){e=f(g,_,0)},this.setState=function(g,_,m){let b=g.clippingPlanes,A=g.clipIntersection,x=g.clipShadows,y=i.get(g);if(!r||b===null||b.length===0||o&&!x)o?f(null):d();else{let C=o?0:n,D=C*4,P=y.clippingState||null;u.value=P,P=f(b,_,D,m);for(let O=0;O!==D;++O)P[O]=e[O];y.clippingState=P,this.numIntersection=A?this.numPlanes:0,this.numPlanes+=C}};function d(){u.value!==e&&(u.value=
e,u.needsUpdate=n>0),t.numPlanes=n,t.numIntersection=0}function f(g,_,m,b){let A=g!==null?g.length:0,x=null;if(A!==0){if(x=u.value,b!==!0||x===null){let y=m+A*4,C=_.matrixWorldInverse;c.getNormalMatrix(C),(x===null||x.length<y)&&(x=new Float32Array(y));for(let D=0,P=m;D!==A;++D,P+=4)l.copy(g[D]).applyMatrix4(C,c),l.normal.toArray(x,P),x[P+3]=l.constant}u.value=x,u.needsUpdate=!0}return t.numPlanes=A,t.numIntersection=0,x}}var mv=256,tw=3,ew=20,Ov=256,Uv=16,nw=3,iw=new X,sw=new Kt,yu=class i{constructor(t){
this._renderer=t,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new gu(t,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(t,e=0,n=.1,r=100,o={}){let{size:l=256,position:c=iw}=o,u=this._renderer;this._setSize(l);let d=this._allocateTarget(),f=this._getSourceTarget(!0);e>0&&(f.texture.mipmapsAutoUpdate=!1);let g=u.autoClear,_=u.autoClearColor,m=u.autoClearDepth,b=u.autoClearStencil,A=t.background;u.autoClear=!0,u.autoClearColor=!0,u.
autoClearDepth=!0,u.autoClearStencil=!0,A===null&&(t.background=u.getClearColor(sw));let x=new Bo(n,r,f);return x.position.copy(c),x.update(u,t),u.autoClear=g,u.autoClearColor=_,u.autoClearDepth=m,u.autoClearStencil=b,t.background=A,e>0&&(f.texture.mipmapsAutoUpdate=!0,this._blur(d,e)),this._applyPMREM(d),d}fromEquirectangular(t,e=null){return this._fromTexture(t,e)}fromCubemap(t,e=null){return this._fromTexture(t,e)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){
this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(t,e){return e>0?1-Math.sqrt(1-t/e):0}_setSize(t){this._cubeSize=Math.max(mv,Sl(t))}_fromTexture(t,e){t.mapping===bs||t.mapping===Ks?this._setSize(
t.image.length===0?mv:t.image[0].width||t.image[0].image.width):this._setSize(t.image.width/4);let n=e||this._allocateTarget();return this._cubeMapGenerator.fromTexture(t,this._getSourceTarget()),this._applyPMREM(n),n}_allocateTarget(){let t=this._cubeSize,e=vu(t,!1,!1),n=Math.log2(t)-tw;for(let r=0;r<=n;r++)e.texture.mipmaps.push({width:t>>r,height:t>>r});return e.texture.name="PMREM",e.texture.isPMREMTexture=!0,e}_getSourceTarget(t=!1){let e=this._cubeSize,n=this._sourceTarget;return(n===null||
n.width!==e||t&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=vu(e,!0,t)),this._sourceTarget}_applyPMREM(t){this._ggxMaterial===null&&(this._ggxMaterial=rw(),this._integrationMaterial=ow());let e=this._cubeSize,n=t.texture.mipmaps.length-1,r=this._ggxMaterial.uniforms;r.envMap.value=this._sourceTarget.texture;let o=this._integrationMaterial.uniforms;o.envMap.value=this._sourceTarget.texture,o.sourceLod.value=Math.log2(e/Uv);for(let l=0;l<=n;l++){let c=i.lodToRoughness(l,n);if(l>
n-nw)o.roughness.value=c,this._cubeMapGenerator.render(t,l,this._integrationMaterial);else{let u=c>0?Math.log2(e)+.5*Math.log2(6/(Ov*Math.pow(c,4)))+.5:0;r.roughness.value=c,r.lodBias.value=u,this._cubeMapGenerator.render(t,l,this._ggxMaterial)}}}_blur(t,e){this._blurMaterial===null&&(this._blurMaterial=aw());let n=this._blurMaterial,r=n.uniforms,o=this._sourceTarget;r.sigma.value=Math.min(e,Math.PI)/Math.SQRT2,r.envMap.value=o.texture,this._cubeMapGenerator.render(t,0,n),r.envMap.value=t.texture,
this._cubeMapGenerator.render(o,0,n)}};function rw(){return Yo("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${Ov}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function ow(){return Yo("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:Uv}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function aw(){return Yo("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${ew}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function lw(i){let t=new WeakMap,e=new WeakMap,n=null;function r(_,m=!1){return _==null?null:m?l(_):o(_)}function o(_){if(_&&_.isTexture){let m=_.mapping;if(m===ul||m===dl)if(t.has(_)){let b=t.get(_).texture;return c(b,_.mapping)}else{let b=_.image;if(b&&b.height>0){let A=new wl(b.height);return A.fromEquirectangularTexture(i,_),t.set(_,A),_.addEventListener("dispose",d),c(A.texture,_.mapping)}else return null}}return _}function l(_){if(_&&_.isTexture&&_.isPMREMTexture!==!0){let m=_.mapping,
b=m===ul||m===dl,A=m===bs||m===Ks;if(b||A){let x=e.get(_),y=x!==void 0?x.texture.pmremVersion:0;if(_.isRenderTargetTexture&&_.pmremVersion!==y)return n===null&&(n=new yu(i)),x=b?n.fromEquirectangular(_,x):n.fromCubemap(_,x),x.texture.pmremVersion=_.pmremVersion,e.set(_,x),x.texture;if(x!==void 0)return x.texture;{let C=_.image;return b&&C&&C.height>0||A&&C&&u(C)?(n===null&&(n=new yu(i)),x=b?n.fromEquirectangular(_):n.fromCubemap(_),x.texture.pmremVersion=_.pmremVersion,e.set(_,x),_.addEventListener(
"dispose",f),x.texture):null}}}return _}function c(_,m){return m===ul?_.mapping=bs:m===dl&&(_.mapping=Ks),_}function u(_){let m=0,b=6;for(let A=0;A<b;A++)_[A]!==void 0&&m++;return m===b}function d(_){let m=_.target;m.removeEventListener("dispose",d);let b=t.get(m);b!==void 0&&(t.delete(m),b.dispose())}function f(_){let m=_.target;m.removeEventListener("dispose",f);let b=e.get(m);b!==void 0&&(e.delete(m),b.dispose())}function g(){t=new WeakMap,e=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:r,
dispose:g}}function cw(i){let t={};function e(n){if(t[n]!==void 0)return t[n];let r=i.getExtension(n);return t[n]=r,r}return{has:function(n){return e(n)!==null},init:function(){e("EXT_color_buffer_float"),e("WEBGL_clip_cull_distance"),e("OES_texture_float_linear"),e("EXT_color_buffer_half_float"),e("WEBGL_multisampled_render_to_texture"),e("WEBGL_render_shared_exponent")},get:function(n){let r=e(n);return r===null&&ai("WebGLRenderer: "+n+" extension not supported."),r}}}function hw(i,t,e,n){let r={},
o=new WeakMap,l=new FinalizationRegistry(b=>delete r[b]);function c(b){u(b.target)}function u(b){b.index!==null&&t.remove(b.index);for(let x in b.attributes)t.remove(b.attributes[x]);b.removeEventListener("dispose",c),delete r[b.id],l.unregister(b);let A=o.get(b);A&&(t.remove(A),o.delete(b)),n.releaseStatesOfGeometry(b),b.isInstancedBufferGeometry===!0&&delete b._maxInstanceCount,e.memory.geometries--}function d(b,A){return r[A.id]!==void 0||(A.addEventListener("dispose",c),r[A.id]=new WeakRef(A),
l.register(A,A.id,A),e.memory.geometries++),A}function f(b){let A=b.attributes;for(let x in A)t.update(A[x],i.ARRAY_BUFFER)}function g(b){let A=b.index,x=b.attributes.position,y=0;if(x===void 0)return;let C=A!==null?A.count:x.count-1,D=x.count>=65535?Ro:Co,P=new D(Math.ceil(C/3)*6,1),O=P.array;if(A!==null){let S=A.array;y=A.version;for(let R=0,z=0;R<C;R+=3){let U=S[R+0],W=S[R+1],Z=S[R+2];O[z++]=U,O[z++]=W,O[z++]=W,O[z++]=Z,O[z++]=Z,O[z++]=U}}else{y=x.version;for(let S=0,R=0;S<C;S+=3){let z=S+0,U=S+
1,W=S+2;O[R++]=z,O[R++]=U,O[R++]=U,O[R++]=W,O[R++]=W,O[R++]=z}}P.version=y;let I=o.get(b);I&&t.remove(I),o.set(b,P)}function _(b){let A=o.get(b);if(A){let x=b.index;x!==null&&A.version<x.version&&g(b)}else g(b);return o.get(b)}function m(){for(let b in r){let A=r[b].deref();A!==void 0&&u(A)}}return{get:d,update:f,getWireframeAttribute:_,dispose:m}}function uw(i,t,e){let n;function r(g){n=g}let o,l;function c(g){o=g.type,l=g.bytesPerElement}function u(g,_){i.drawElements(n,_,o,g*l),e.update(_,n,1)}
function d(g,_,m){m!==0&&(i.drawElementsInstanced(n,_,o,g*l,m),e.update(_,n,m))}function f(g,_,m){if(m===0)return;t.get("WEBGL_multi_draw").multiDrawElementsWEBGL(n,_,0,o,g,0,m);let A=0;for(let x=0;x<m;x++)A+=_[x];e.update(A,n,1)}this.setMode=r,this.setIndex=c,this.render=u,this.renderInstances=d,this.renderMultiDraw=f}function dw(i){let t={geometries:0,textures:0},e={frame:0,calls:0,triangles:0,points:0,lines:0};function n(o,l,c){switch(e.calls++,l){case i.TRIANGLES:e.triangles+=c*(o/3);break;case i.
LINES:e.lines+=c*(o/2);break;case i.LINE_STRIP:e.lines+=c*(o-1);break;case i.LINE_LOOP:e.lines+=c*o;break;case i.POINTS:e.points+=c*o;break;default:Yt("WebGLInfo: Unknown draw mode:",l);break}}function r(){e.calls=0,e.triangles=0,e.points=0,e.lines=0}return{memory:t,render:e,programs:null,autoReset:!0,reset:r,update:n}}function fw(i,t,e){let n=new WeakMap,r=new ve;function o(l,c,u){let d=l.morphTargetInfluences,f=c.morphAttributes.position||c.morphAttributes.normal||c.morphAttributes.color,g=f!==
void 0?f.length:0,_=n.get(c);if(_===void 0||_.count!==g){let z=function(){S.dispose(),n.delete(c),c.removeEventListener("dispose",z)};_!==void 0&&_.texture.dispose();let m=c.morphAttributes.position!==void 0,b=c.morphAttributes.normal!==void 0,A=c.morphAttributes.color!==void 0,x=c.morphAttributes.position||[],y=c.morphAttributes.normal||[],C=c.morphAttributes.color||[],D=0;m===!0&&(D=1),b===!0&&(D=2),A===!0&&(D=3);let P=c.attributes.position.count*D,O=1;P>t.maxTextureSize&&(O=Math.ceil(P/t.maxTextureSize),
P=t.maxTextureSize);let I=new Float32Array(P*O*4*g),S=new Ha(I,P,O,g);S.type=Pn,S.needsUpdate=!0;let R=D*4;for(let U=0;U<g;U++){let W=x[U],Z=y[U],H=C[U],Y=P*O*4*U;for(let it=0;it<W.count;it++){let $=it*R;m===!0&&(r.fromBufferAttribute(W,it),I[Y+$+0]=r.x,I[Y+$+1]=r.y,I[Y+$+2]=r.z,I[Y+$+3]=0),b===!0&&(r.fromBufferAttribute(Z,it),I[Y+$+4]=r.x,I[Y+$+5]=r.y,I[Y+$+6]=r.z,I[Y+$+7]=0),A===!0&&(r.fromBufferAttribute(H,it),I[Y+$+8]=r.x,I[Y+$+9]=r.y,I[Y+$+10]=r.z,I[Y+$+11]=H.itemSize===4?r.w:1)}}_={count:g,
texture:S,size:new zt(P,O)},n.set(c,_),c.addEventListener("dispose",z)}if(l.isInstancedMesh===!0&&l.morphTexture!==null)u.getUniforms().setValue(i,"morphTexture",l.morphTexture,e);else{let m=0;for(let A=0;A<d.length;A++)m+=d[A];let b=c.morphTargetsRelative?1:1-m;u.getUniforms().setValue(i,"morphTargetBaseInfluence",b),u.getUniforms().setValue(i,"morphTargetInfluences",d)}u.getUniforms().setValue(i,"morphTargetsTexture",_.texture,e),u.getUniforms().setValue(i,"morphTargetsTextureSize",_.size)}return{
update:o}}function pw(i,t,e,n,r){let o=new WeakMap;function l(d){let f=r.render.frame,g=d.geometry,_=t.get(d,g);if(o.get(_)!==f&&(t.update(_),o.set(_,f)),d.isInstancedMesh&&(d.hasEventListener("dispose",u)===!1&&d.addEventListener("dispose",u),o.get(d)!==f&&(e.update(d.instanceMatrix,i.ARRAY_BUFFER),d.instanceColor!==null&&e.update(d.instanceColor,i.ARRAY_BUFFER),o.set(d,f))),d.isSkinnedMesh){let m=d.skeleton;o.get(m)!==f&&(m.update(),o.set(m,f))}return _}function c(){o=new WeakMap}function u(d){
let f=d.target;f.removeEventListener("dispose",u),n.releaseStatesOfObject(f),e.remove(f.instanceMatrix),f.instanceColor!==null&&e.remove(f.instanceColor)}return{update:l,dispose:c}}var mw={[xf]:"LINEAR_TONE_MAPPING",[Sf]:"REINHARD_TONE_MAPPING",[bf]:"CINEON_TONE_MAPPING",[Mf]:"ACES_FILMIC_TONE_MAPPING",[Tf]:"AGX_TONE_MAPPING",[Ef]:"NEUTRAL_TONE_MAPPING",[wf]:"CUSTOM_TONE_MAPPING"};function _w(i,t,e,n,r,o){let l=new jn(t,e,{type:i,depthBuffer:r,stencilBuffer:o,samples:n?4:0,storeMultisampledDepthBuffer:!1,
storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),c=null,u=null,d=null,f=new An;f.setAttribute("position",new cn([-1,3,0,-1,-1,0,3,-1,0],3)),f.setAttribute("uv",new cn([0,2,0,0,2,0],2));let g=new vh({uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),_=new Ye(f,g),m=new Ir(-1,1,1,-1,0,1),b=null,A=null,x=!1,y,C=null,D=[],P=!1,O=performance.now();this.setSize=function(I,S){l.setSize(I,S),c!==null&&c.setSize(I,S),u!==null&&u.setSize(I,S);for(let R=0;R<D.length;R++){let z=D[R];z.setSize&&z.setSize(I,S)}},this.setEffects=function(I){D=I,P=D.length>0&&D[0].isRenderPass===!0;let S=l.width,R=l.height;D.length>0&&c===null&&(c=new jn(S,R,{type:wi,depthBuffer:!1,stencilBuffer:!1}),u=new jn(S,R,{type:wi,depthBuffer:!1,
stencilBuffer:!1}));let z=r===!0&&D.some(U=>U.needsDepthTexture===!0);z!==(l.depthTexture!==null)&&(z===!0&&d===null&&(d=new _s(S,R),o===!0&&(d.format=Wi,d.type=Ur)),l.dispose(),l.depthTexture=z?d:null,l.resolveDepthBuffer=z,l.storeMultisampledDepthBuffer=z);for(let U=0;U<D.length;U++){let W=D[U];W.setSize&&W.setSize(S,R),z&&W.needsDepthTexture===!0&&W.setDepthTexture&&W.setDepthTexture(d)}},this.begin=function(I,S){if(x||I.toneMapping===Vi&&D.length===0)return!1;if(C=S,S!==null){let R=S.width,z=S.
height;(l.width!==R||l.height!==z)&&this.setSize(R,z)}return P===!1&&I.setRenderTarget(l),y=I.toneMapping,I.toneMapping=Vi,!0},this.hasRenderPass=function(){return P},this.end=function(I){I.toneMapping=y,x=!0;let S=performance.now(),R=(S-O)/1e3;O=S;let z=l,U=c;for(let W=0;W<D.length;W++){let Z=D[W];Z.enabled!==!1&&(Z.render(I,U,z,R),Z.needsSwap!==!1&&(z=U,U=U===c?u:c))}if(b!==I.outputColorSpace||A!==I.toneMapping){b=I.outputColorSpace,A=I.toneMapping,g.defines={},ce.getTransfer(b)===be&&(g.defines.
SRGB_TRANSFER="");let W=mw[A];W&&(g.defines[W]=""),g.needsUpdate=!0}g.uniforms.tDiffuse.value=z.texture,I.setRenderTarget(C),I.render(_,m),C=null,x=!1},this.isCompositing=function(){return x},this.dispose=function(){l.dispose(),c!==null&&c.dispose(),u!==null&&u.dispose(),d!==null&&d.dispose(),f.dispose(),g.dispose()}}var Fv=new hn,Bv=new _s(1,1),kv=new Ja(1),zv=new Ha,Hv=new fh,Vv=new $a,_v=[],gv=[],vv=new Float32Array(16),yv=new Float32Array(9),xv=new Float32Array(4);function Ko(i,t,e){let n=i[0];
if(n<=0||n>0)return i;let r=t*e,o=_v[r];if(o===void 0&&(o=new Float32Array(r),_v[r]=o),t!==0){n.toArray(o,0);for(let l=1,c=0;l!==t;++l)c+=e,i[l].toArray(o,c)}return o}function rn(i,t){if(i.length!==t.length)return!1;for(let e=0,n=i.length;e<n;e++)if(i[e]!==t[e])return!1;return!0}function on(i,t){for(let e=0,n=t.length;e<n;e++)i[e]=t[e]}function Su(i,t){let e=gv[t];e===void 0&&(e=new Int32Array(t),gv[t]=e);for(let n=0;n!==t;++n)e[n]=i.allocateTextureUnit();return e}function gw(i,t){let e=this.cache;
e[0]!==t&&(i.uniform1f(this.addr,t),e[0]=t)}function vw(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2f(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(rn(e,t))return;i.uniform2fv(this.addr,t),on(e,t)}}function yw(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3f(this.addr,t.x,t.y,t.z),e[0]=t.x,e[1]=t.y,e[2]=t.z);else if(t.r!==void 0)(e[0]!==t.r||e[1]!==t.g||e[2]!==t.b)&&(i.uniform3f(this.addr,t.r,t.g,t.b),e[0]=t.r,e[1]=t.g,e[2]=t.
b);else{if(rn(e,t))return;i.uniform3fv(this.addr,t),on(e,t)}}function xw(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4f(this.addr,t.x,t.y,t.z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(rn(e,t))return;i.uniform4fv(this.addr,t),on(e,t)}}function Sw(i,t){let e=this.cache,n=t.elements;if(n===void 0){if(rn(e,t))return;i.uniformMatrix2fv(this.addr,!1,t),on(e,t)}else{if(rn(e,n))return;xv.set(n),i.uniformMatrix2fv(this.addr,!1,xv),on(e,n)}}function bw(i,t){
let e=this.cache,n=t.elements;if(n===void 0){if(rn(e,t))return;i.uniformMatrix3fv(this.addr,!1,t),on(e,t)}else{if(rn(e,n))return;yv.set(n),i.uniformMatrix3fv(this.addr,!1,yv),on(e,n)}}function Mw(i,t){let e=this.cache,n=t.elements;if(n===void 0){if(rn(e,t))return;i.uniformMatrix4fv(this.addr,!1,t),on(e,t)}else{if(rn(e,n))return;vv.set(n),i.uniformMatrix4fv(this.addr,!1,vv),on(e,n)}}function ww(i,t){let e=this.cache;t=Number(t),e[0]!==t&&(i.uniform1i(this.addr,t),e[0]=t)}function Tw(i,t){let e=this.
cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2i(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(rn(e,t))return;i.uniform2iv(this.addr,t),on(e,t)}}function Ew(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3i(this.addr,t.x,t.y,t.z),e[0]=t.x,e[1]=t.y,e[2]=t.z);else{if(rn(e,t))return;i.uniform3iv(this.addr,t),on(e,t)}}function Aw(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4i(this.addr,t.x,t.y,t.
z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(rn(e,t))return;i.uniform4iv(this.addr,t),on(e,t)}}function Cw(i,t){let e=this.cache;e[0]!==t&&(i.uniform1ui(this.addr,t),e[0]=t)}function Rw(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y)&&(i.uniform2ui(this.addr,t.x,t.y),e[0]=t.x,e[1]=t.y);else{if(rn(e,t))return;i.uniform2uiv(this.addr,t),on(e,t)}}function Pw(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z)&&(i.uniform3ui(this.addr,t.x,t.y,t.z),e[0]=t.
x,e[1]=t.y,e[2]=t.z);else{if(rn(e,t))return;i.uniform3uiv(this.addr,t),on(e,t)}}function Lw(i,t){let e=this.cache;if(t.x!==void 0)(e[0]!==t.x||e[1]!==t.y||e[2]!==t.z||e[3]!==t.w)&&(i.uniform4ui(this.addr,t.x,t.y,t.z,t.w),e[0]=t.x,e[1]=t.y,e[2]=t.z,e[3]=t.w);else{if(rn(e,t))return;i.uniform4uiv(this.addr,t),on(e,t)}}function bu(i){return i.version===0&&(i.compareFunction=Ff,i.needsUpdate=!0),i}function Iw(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r);
let o;this.type===i.SAMPLER_2D_SHADOW?o=bu(Bv):o=Fv,e.setTexture2D(t||o,r)}function Nw(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r),e.setTexture3D(t||Hv,r)}function Dw(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r);let o;this.type===i.SAMPLER_CUBE_SHADOW?o=bu(kv):o=Vv,e.setTextureCube(t||o,r)}function Ow(i,t,e){let n=this.cache,r=e.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r),e.setTexture2DArray(
t||zv,r)}function Uw(i){switch(i){case 5126:return gw;case 35664:return vw;case 35665:return yw;case 35666:return xw;case 35674:return Sw;case 35675:return bw;case 35676:return Mw;case 5124:case 35670:return ww;case 35667:case 35671:return Tw;case 35668:case 35672:return Ew;case 35669:case 35673:return Aw;case 5125:return Cw;case 36294:return Rw;case 36295:return Pw;case 36296:return Lw;case 35678:case 36198:case 36298:case 36306:case 35682:return Iw;case 35679:case 36299:case 36307:return Nw;case 35680:case 36300:case 36308:case 36293:
return Dw;case 36289:case 36303:case 36311:case 36292:return Ow}}function Fw(i,t){i.uniform1fv(this.addr,t)}function Bw(i,t){let e=Ko(t,this.size,2);i.uniform2fv(this.addr,e)}function kw(i,t){let e=Ko(t,this.size,3);i.uniform3fv(this.addr,e)}function zw(i,t){let e=Ko(t,this.size,4);i.uniform4fv(this.addr,e)}function Hw(i,t){let e=Ko(t,this.size,4);i.uniformMatrix2fv(this.addr,!1,e)}function Vw(i,t){let e=Ko(t,this.size,9);i.uniformMatrix3fv(this.addr,!1,e)}function Gw(i,t){let e=Ko(t,this.size,16);
i.uniformMatrix4fv(this.addr,!1,e)}function Ww(i,t){i.uniform1iv(this.addr,t)}function Xw(i,t){i.uniform2iv(this.addr,t)}function Zw(i,t){i.uniform3iv(this.addr,t)}function qw(i,t){i.uniform4iv(this.addr,t)}function Yw(i,t){i.uniform1uiv(this.addr,t)}function Kw(i,t){i.uniform2uiv(this.addr,t)}function $w(i,t){i.uniform3uiv(this.addr,t)}function Jw(i,t){i.uniform4uiv(this.addr,t)}function jw(i,t,e){let n=this.cache,r=t.length,o=Su(e,r);rn(n,o)||(i.uniform1iv(this.addr,o),on(n,o));let l;this.type===
i.SAMPLER_2D_SHADOW?l=bu(Bv):l=Fv;for(let c=0;c!==r;++c)e.setTexture2D(t[c]||l,o[c])}function Qw(i,t,e){let n=this.cache,r=t.length,o=Su(e,r);rn(n,o)||(i.uniform1iv(this.addr,o),on(n,o));for(let l=0;l!==r;++l)e.setTexture3D(t[l]||Hv,o[l])}function tT(i,t,e){let n=this.cache,r=t.length,o=Su(e,r);rn(n,o)||(i.uniform1iv(this.addr,o),on(n,o));let l;this.type===i.SAMPLER_CUBE_SHADOW?l=bu(kv):l=Vv;for(let c=0;c!==r;++c)e.setTextureCube(t[c]||l,o[c])}function eT(i,t,e){let n=this.cache,r=t.length,o=Su(
e,r);rn(n,o)||(i.uniform1iv(this.addr,o),on(n,o));for(let l=0;l!==r;++l)e.setTexture2DArray(t[l]||zv,o[l])}function nT(i){switch(i){case 5126:return Fw;case 35664:return Bw;case 35665:return kw;case 35666:return zw;case 35674:return Hw;case 35675:return Vw;case 35676:return Gw;case 5124:case 35670:return Ww;case 35667:case 35671:return Xw;case 35668:case 35672:return Zw;case 35669:case 35673:return qw;case 5125:return Yw;case 36294:return Kw;case 36295:return $w;case 36296:return Jw;case 35678:case 36198:case 36298:case 36306:case 35682:
return jw;case 35679:case 36299:case 36307:return Qw;case 35680:case 36300:case 36308:case 36293:return tT;case 36289:case 36303:case 36311:case 36292:return eT}}var $f=class{constructor(t,e,n){this.id=t,this.addr=n,this.cache=[],this.type=e.type,this.setValue=Uw(e.type)}},Jf=class{constructor(t,e,n){this.id=t,this.addr=n,this.cache=[],this.type=e.type,this.size=e.size,this.setValue=nT(e.type)}},jf=class{constructor(t){this.id=t,this.seq=[],this.map={}}setValue(t,e,n){let r=this.seq;for(let o=0,
l=r.length;o!==l;++o){let c=r[o];c.setValue(t,e[c.id],n)}}},qf=/(\w+)(\])?(\[|\.)?/g;function Sv(i,t){i.seq.push(t),i.map[t.id]=t}function iT(i,t,e){let n=i.name,r=n.length;for(qf.lastIndex=0;;){let o=qf.exec(n),l=qf.lastIndex,c=o[1],u=o[2]==="]",d=o[3];if(u&&(c=c|0),d===void 0||d==="["&&l+2===r){Sv(e,d===void 0?new $f(c,i,t):new Jf(c,i,t));break}else{let g=e.map[c];g===void 0&&(g=new jf(c),Sv(e,g)),e=g}}}var qo=class{constructor(t,e){this.seq=[],this.map={};let n=t.getProgramParameter(e,t.ACTIVE_UNIFORMS);
for(let l=0;l<n;++l){let c=t.getActiveUniform(e,l),u=t.getUniformLocation(e,c.name);iT(c,u,this)}let r=[],o=[];for(let l of this.seq)l.type===t.SAMPLER_2D_SHADOW||l.type===t.SAMPLER_CUBE_SHADOW||l.type===t.SAMPLER_2D_ARRAY_SHADOW?r.push(l):o.push(l);r.length>0&&(this.seq=r.concat(o))}setValue(t,e,n,r){let o=this.map[e];o!==void 0&&o.setValue(t,n,r)}setOptional(t,e,n){let r=e[n];r!==void 0&&this.setValue(t,n,r)}static upload(t,e,n,r){for(let o=0,l=e.length;o!==l;++o){let c=e[o],u=n[c.id];u.needsUpdate!==
!1&&c.setValue(t,u.value,r)}}static seqWithValue(t,e){let n=[];for(let r=0,o=t.length;r!==o;++r){let l=t[r];l.id in e&&n.push(l)}return n}};function bv(i,t,e){let n=i.createShader(t);return i.shaderSource(n,e),i.compileShader(n),n}var sT=37297,rT=0;function oT(i,t){let e=i.split(`
`),n=[],r=Math.max(t-6,0),o=Math.min(t+6,e.length);for(let l=r;l<o;l++){let c=l+1;n.push(`${c===t?">":" "} ${c}: ${e[l]}`)}return n.join(`
`)}var Mv=new te;function aT(i){ce._getMatrix(Mv,ce.workingColorSpace,i);let t=`mat3( ${Mv.elements.map(e=>e.toFixed(4))} )`;switch(ce.getTransfer(i)){case ka:return[t,"LinearTransferOETF"];case be:return[t,"sRGBTransferOETF"];default:return Ht("WebGLProgram: Unsupported color space: ",i),[t,"LinearTransferOETF"]}}function wv(i,t,e){let n=i.getShaderParameter(t,i.COMPILE_STATUS),o=(i.getShaderInfoLog(t)||"").trim();if(n&&o==="")return"";let l=/ERROR: 0:(\d+)/.exec(o);if(l){let c=parseInt(l[1]);return e.
toUpperCase()+`

`+o+`

`+oT(i.getShaderSource(t),c)}else return o}function lT(i,t){let e=aT(t);return[`vec4 ${i}( vec4 value ) {`,`	return ${e[1]}( vec4( ${e[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var cT={[xf]:"Linear",[Sf]:"Reinhard",[bf]:"Cineon",[Mf]:"ACESFilmic",[Tf]:"AgX",[Ef]:"Neutral",[wf]:"Custom"};function hT(i,t){let e=cT[t];return e===void 0?(Ht("WebGLProgram: Unsupported toneMapping:",t),"vec3 "+i+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+i+"( vec3 color ) { return "+e+"ToneMapping( color ); }"}var _u=new X;function uT(){ce.getLuminanceCoefficients(_u);let i=_u.x.toFixed(4),t=_u.y.toFixed(4),e=_u.z.toFixed(4);return["float luminance( const in vec3 rgb\
 ) {",`	const vec3 weights = vec3( ${i}, ${t}, ${e} );`,"	return dot( weights, rgb );","}"].join(`
`)}function dT(i){return[i.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",i.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(Ml).join(`
`)}function fT(i){let t=[];for(let e in i){let n=i[e];n!==!1&&t.push("#define "+e+" "+n)}return t.join(`
`)}function pT(i,t){let e={},n=i.getProgramParameter(t,i.ACTIVE_ATTRIBUTES);for(let r=0;r<n;r++){let o=i.getActiveAttrib(t,r),l=o.name,c=1;o.type===i.FLOAT_MAT2&&(c=2),o.type===i.FLOAT_MAT3&&(c=3),o.type===i.FLOAT_MAT4&&(c=4),e[l]={type:o.type,location:i.getAttribLocation(t,l),locationSize:c}}return e}function Ml(i){return i!==""}function Tv(i,t){let e=t.numSpotLightShadows+t.numSpotLightMaps-t.numSpotLightShadowsWithMaps;return i.replace(/NUM_SUN_LIGHTS/g,t.numSunLights).replace(/NUM_DIR_LIGHTS/g,
t.numDirLights).replace(/NUM_SPOT_LIGHTS/g,t.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,t.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,e).replace(/NUM_RECT_AREA_LIGHTS/g,t.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,t.numPointLights).replace(/NUM_HEMI_LIGHTS/g,t.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,t.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,t.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,t.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,
t.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,t.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,t.numLightProbeGrids)}function Ev(i,t){return i.replace(/NUM_CLIPPING_PLANES/g,t.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,t.numClippingPlanes-t.numClipIntersection)}var mT=/^[ \t]*#include +<([\w\d./]+)>/gm;function Qf(i){return i.replace(mT,_T)}function _T(i,t){let e=ae[t];if(e===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+t+">");return Qf(e)}
var gT=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function Av(i){return i.replace(gT,vT)}function vT(i,t,e,n){let r="";for(let o=parseInt(t);o<parseInt(e);o++)r+=n.replace(/\[\s*i\s*\]/g,"[ "+o+" ]").replace(/UNROLLED_LOOP_INDEX/g,o);return r}function Cv(i){let t=`precision ${i.precision} float;
	precision ${i.precision} int;
	precision ${i.precision} sampler2D;
	precision ${i.precision} samplerCube;
	precision ${i.precision} sampler3D;
	precision ${i.precision} sampler2DArray;
	precision ${i.precision} sampler2DShadow;
	precision ${i.precision} samplerCubeShadow;
	precision ${i.precision} sampler2DArrayShadow;
	precision ${i.precision} isampler2D;
	precision ${i.precision} isampler3D;
	precision ${i.precision} isamplerCube;
	precision ${i.precision} isampler2DArray;
	precision ${i.precision} usampler2D;
	precision ${i.precision} usampler3D;
	precision ${i.precision} usamplerCube;
	precision ${i.precision} usampler2DArray;
	`;return i.precision==="highp"?t+=`
#define HIGH_PRECISION`:i.precision==="mediump"?t+=`
#define MEDIUM_PRECISION`:i.precision==="lowp"&&(t+=`
#define LOW_PRECISION`),t}var yT={[hl]:"SHADOWMAP_TYPE_PCF",[Ho]:"SHADOWMAP_TYPE_VSM"};function xT(i){return yT[i.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var ST={[Ks]:"ENVMAP_MODE_REFRACTION"};function bT(i){return i.envMap===!1?"ENVMAP_MODE_REFLECTION":ST[i.envMapMode]||"ENVMAP_MODE_REFLECTION"}var MT={[yf]:"ENVMAP_BLENDING_MULTIPLY",[Zg]:"ENVMAP_BLENDING_MIX",[qg]:"ENVMAP_BLENDING_ADD"};function wT(i){return i.envMap===!1?"ENVMAP_BLENDING_NONE":MT[i.combine]||"ENVMAP_BLENDING_NONE"}function TT(i,t,e,n){
let r=i.getContext(),o=e.defines,l=e.vertexShader,c=e.fragmentShader,u=xT(e),d=e.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",f=bT(e),g=wT(e),_=dT(e),m=fT(o),b=r.createProgram(),A,x,y=e.glslVersion?"#version "+e.glslVersion+`
`:"";e.isRawShaderMaterial?(A=["#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,m].filter(Ml).join(`
`),A.length>0&&(A+=`
`),x=["#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,m].filter(Ml).join(`
`),x.length>0&&(x+=`
`)):(A=[Cv(e),"#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,m,e.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",e.batching?"#define USE_BATCHING":"",e.batchingColor?"#define USE_BATCHING_COLOR":"",e.instancing?"#define USE_INSTANCING":"",e.instancingColor?"#define USE_INSTANCING_COLOR":"",e.instancingMorph?"#define USE_INSTANCING_MORPH":"",e.useFog&&e.fog?"#define USE_FOG":"",e.useFog&&e.fogExp2?"#define FOG_EXP2":"",e.map?"#define USE_MAP":"",e.envMap?"#define\
 USE_ENVMAP":"",e.envMap?"#define "+f:"",e.lightMap?"#define USE_LIGHTMAP":"",e.aoMap?"#define USE_AOMAP":"",e.bumpMap?"#define USE_BUMPMAP":"",e.normalMap?"#define USE_NORMALMAP":"",e.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",e.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",e.displacementMap?"#define USE_DISPLACEMENTMAP":"",e.emissiveMap?"#define USE_EMISSIVEMAP":"",e.anisotropy?"#define USE_ANISOTROPY":"",e.anisotropyMap?"#define USE_ANISOTROPYMAP":"",e.clearcoatMap?
"#define USE_CLEARCOATMAP":"",e.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",e.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",e.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",e.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",e.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",e.specularMap?"#define USE_SPECULARMAP":"",e.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",e.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",e.roughnessMap?
"#define USE_ROUGHNESSMAP":"",e.metalnessMap?"#define USE_METALNESSMAP":"",e.alphaMap?"#define USE_ALPHAMAP":"",e.alphaHash?"#define USE_ALPHAHASH":"",e.transmission?"#define USE_TRANSMISSION":"",e.transmissionMap?"#define USE_TRANSMISSIONMAP":"",e.thicknessMap?"#define USE_THICKNESSMAP":"",e.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",e.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",e.mapUv?"#define MAP_UV "+e.mapUv:"",e.alphaMapUv?"#define ALPHAMAP_UV "+e.alphaMapUv:"",e.lightMapUv?"#\
define LIGHTMAP_UV "+e.lightMapUv:"",e.aoMapUv?"#define AOMAP_UV "+e.aoMapUv:"",e.emissiveMapUv?"#define EMISSIVEMAP_UV "+e.emissiveMapUv:"",e.bumpMapUv?"#define BUMPMAP_UV "+e.bumpMapUv:"",e.normalMapUv?"#define NORMALMAP_UV "+e.normalMapUv:"",e.displacementMapUv?"#define DISPLACEMENTMAP_UV "+e.displacementMapUv:"",e.metalnessMapUv?"#define METALNESSMAP_UV "+e.metalnessMapUv:"",e.roughnessMapUv?"#define ROUGHNESSMAP_UV "+e.roughnessMapUv:"",e.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+e.anisotropyMapUv:
"",e.clearcoatMapUv?"#define CLEARCOATMAP_UV "+e.clearcoatMapUv:"",e.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+e.clearcoatNormalMapUv:"",e.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+e.clearcoatRoughnessMapUv:"",e.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+e.diffuseRoughnessMapUv:"",e.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+e.iridescenceMapUv:"",e.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+e.iridescenceThicknessMapUv:"",e.sheenColorMapUv?
"#define SHEEN_COLORMAP_UV "+e.sheenColorMapUv:"",e.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+e.sheenRoughnessMapUv:"",e.specularMapUv?"#define SPECULARMAP_UV "+e.specularMapUv:"",e.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+e.specularColorMapUv:"",e.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+e.specularIntensityMapUv:"",e.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+e.transmissionMapUv:"",e.thicknessMapUv?"#define THICKNESSMAP_UV "+e.thicknessMapUv:"",e.vertexTangents&&
e.flatShading===!1?"#define USE_TANGENT":"",e.vertexNormals?"#define HAS_NORMAL":"",e.vertexColors?"#define USE_COLOR":"",e.vertexAlphas?"#define USE_COLOR_ALPHA":"",e.vertexUv1s?"#define USE_UV1":"",e.vertexUv2s?"#define USE_UV2":"",e.vertexUv3s?"#define USE_UV3":"",e.pointsUvs?"#define USE_POINTS_UV":"",e.flatShading?"#define FLAT_SHADED":"",e.skinning?"#define USE_SKINNING":"",e.morphTargets?"#define USE_MORPHTARGETS":"",e.morphNormals&&e.flatShading===!1?"#define USE_MORPHNORMALS":"",e.morphColors?
"#define USE_MORPHCOLORS":"",e.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+e.morphTextureStride:"",e.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+e.morphTargetsCount:"",e.doubleSided?"#define DOUBLE_SIDED":"",e.flipSided?"#define FLIP_SIDED":"",e.shadowMapEnabled?"#define USE_SHADOWMAP":"",e.shadowMapEnabled?"#define "+u:"",e.sizeAttenuation?"#define USE_SIZEATTENUATION":"",e.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",e.reversedDepthBuffer?"#define USE_R\
EVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;",
"attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(Ml).join(`
`),x=[Cv(e),"#define SHADER_TYPE "+e.shaderType,"#define SHADER_NAME "+e.shaderName,m,e.useFog&&e.fog?"#define USE_FOG":"",e.useFog&&e.fogExp2?"#define FOG_EXP2":"",e.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",e.map?"#define USE_MAP":"",e.matcap?"#define USE_MATCAP":"",e.envMap?"#define USE_ENVMAP":"",e.envMap?"#define "+d:"",e.envMap?"#define "+f:"",e.envMap?"#define "+g:"",e.envMapPMREM?"#define ENVMAP_MAX_LOD "+e.envMapMaxLod+".0":"",e.envMapPMREM?"#define ENVMAP_SIZE "+e.envMapSize+".0":
"",e.lightMap?"#define USE_LIGHTMAP":"",e.aoMap?"#define USE_AOMAP":"",e.bumpMap?"#define USE_BUMPMAP":"",e.normalMap?"#define USE_NORMALMAP":"",e.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",e.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",e.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",e.emissiveMap?"#define USE_EMISSIVEMAP":"",e.anisotropy?"#define USE_ANISOTROPY":"",e.anisotropyMap?"#define USE_ANISOTROPYMAP":"",e.clearcoat?"#define USE_CLEARCOAT":"",e.clearcoatMap?
"#define USE_CLEARCOATMAP":"",e.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",e.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",e.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",e.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",e.dispersion?"#define USE_DISPERSION":"",e.retroreflection?"#define USE_RETROREFLECTION":"",e.iridescence?"#define USE_IRIDESCENCE":"",e.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",e.iridescenceThicknessMap?"#define USE_IRIDESCENCE\
_THICKNESSMAP":"",e.specularMap?"#define USE_SPECULARMAP":"",e.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",e.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",e.roughnessMap?"#define USE_ROUGHNESSMAP":"",e.metalnessMap?"#define USE_METALNESSMAP":"",e.alphaMap?"#define USE_ALPHAMAP":"",e.alphaTest?"#define USE_ALPHATEST":"",e.alphaHash?"#define USE_ALPHAHASH":"",e.sheen?"#define USE_SHEEN":"",e.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",e.sheenRoughnessMap?"#define USE_SHEEN_\
ROUGHNESSMAP":"",e.transmission?"#define USE_TRANSMISSION":"",e.transmissionMap?"#define USE_TRANSMISSIONMAP":"",e.thicknessMap?"#define USE_THICKNESSMAP":"",e.vertexTangents&&e.flatShading===!1?"#define USE_TANGENT":"",e.vertexColors||e.instancingColor?"#define USE_COLOR":"",e.vertexAlphas||e.batchingColor?"#define USE_COLOR_ALPHA":"",e.vertexUv1s?"#define USE_UV1":"",e.vertexUv2s?"#define USE_UV2":"",e.vertexUv3s?"#define USE_UV3":"",e.pointsUvs?"#define USE_POINTS_UV":"",e.gradientMap?"#defin\
e USE_GRADIENTMAP":"",e.flatShading?"#define FLAT_SHADED":"",e.doubleSided?"#define DOUBLE_SIDED":"",e.flipSided?"#define FLIP_SIDED":"",e.shadowMapEnabled?"#define USE_SHADOWMAP":"",e.shadowMapEnabled?"#define "+u:"",e.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",e.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",e.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",e.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",e.reversedDepthBuffer?"#define USE\
_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",e.toneMapping!==Vi?"#define TONE_MAPPING":"",e.toneMapping!==Vi?ae.tonemapping_pars_fragment:"",e.toneMapping!==Vi?hT("toneMapping",e.toneMapping):"",e.dithering?"#define DITHERING":"",e.opaque?"#define OPAQUE":"",ae.colorspace_pars_fragment,lT("linearToOutputTexel",e.outputColorSpace),uT(),e.useDepthPacking?"#define DEPTH_PACKING "+e.depthPacking:"",`
`].filter(Ml).join(`
`)),l=Qf(l),l=Tv(l,e),l=Ev(l,e),c=Qf(c),c=Tv(c,e),c=Ev(c,e),l=Av(l),c=Av(c),e.isRawShaderMaterial!==!0&&(y=`#version 300 es
`,A=[_,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+A,x=["#define varying in",e.glslVersion===kf?"":"layout(location = 0) out highp vec4 pc_fragColor;",e.glslVersion===kf?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad",
"#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+x);let C=y+A+l,D=y+x+c,P=bv(r,r.VERTEX_SHADER,C),O=bv(r,r.FRAGMENT_SHADER,D);r.attachShader(b,P),r.attachShader(b,O),e.index0AttributeName!==void 0?r.bindAttribLocation(b,0,e.index0AttributeName):e.hasPositionAttribute===!0&&r.bindAttribLocation(b,0,"position"),r.linkProgram(b);function I(U){if(i.debug.checkShaderErrors){let W=r.getProgramInfoLog(b)||"",Z=r.getShaderInfoLog(P)||"",H=r.getShaderInfoLog(O)||"",Y=W.trim(),it=Z.trim(),$=H.trim(),nt=!0,tt=!0;if(r.getProgramParameter(b,r.LINK_STATUS)===
!1)if(nt=!1,typeof i.debug.onShaderError=="function")i.debug.onShaderError(r,b,P,O);else{let et=wv(r,P,"vertex"),ct=wv(r,O,"fragment");Yt("WebGLProgram: Shader Error "+r.getError()+" - VALIDATE_STATUS "+r.getProgramParameter(b,r.VALIDATE_STATUS)+`

Material Name: `+U.name+`
Material Type: `+U.type+`

Program Info Log: `+Y+`
`+et+`
`+ct)}else Y!==""?Ht("WebGLProgram: Program Info Log:",Y):(it===""||$==="")&&(tt=!1);tt&&(U.diagnostics={runnable:nt,programLog:Y,vertexShader:{log:it,prefix:A},fragmentShader:{log:$,prefix:x}})}r.deleteShader(P),r.deleteShader(O),S=new qo(r,b),R=pT(r,b)}let S;this.getUniforms=function(){return S===void 0&&I(this),S};let R;this.getAttributes=function(){return R===void 0&&I(this),R};let z=e.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return z===!1&&(z=r.getProgramParameter(
b,sT)),z},this.destroy=function(){n.releaseStatesOfProgram(this),r.deleteProgram(b),this.program=void 0},this.type=e.shaderType,this.name=e.shaderName,this.id=rT++,this.cacheKey=t,this.usedTimes=1,this.program=b,this.vertexShader=P,this.fragmentShader=O,this}var ET=0,tp=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(t,e,n){let r=this._getShaderCacheForMaterial(t);return r.has(e)===!1&&(r.add(e),e.usedTimes++),r.has(n)===!1&&(r.add(n),n.usedTimes++),this}remove(t){
let e=this.materialCache.get(t);for(let n of e)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(t),this}getVertexShaderStage(t){return this._getShaderStage(t.vertexShader)}getFragmentShaderStage(t){return this._getShaderStage(t.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(t){let e=this.materialCache,n=e.get(t);return n===void 0&&(n=new Set,e.set(t,n)),n}_getShaderStage(t){let e=this.shaderCache,
n=e.get(t);return n===void 0&&(n=new ep(t),e.set(t,n)),n}},ep=class{constructor(t){this.id=ET++,this.code=t,this.usedTimes=0}};function AT(i){return i===$s||i===vl||i===yl}function CT(i,t,e,n,r,o){let l=new Eo,c=new tp,u=new Set,d=[],f=new Map,g=n.logarithmicDepthBuffer,_={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"\
physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function m(S){return u.add(S),S===0?"uv":`uv${S}`}function b(S,R,z,U,W,Z){let H=U.fog,Y=W.geometry,it=S.isMeshStandardMaterial||S.isMeshLambertMaterial||S.isMeshPhongMaterial?U.environment:null,$=S.isMeshStandardMaterial||S.isMeshLambertMaterial&&!S.envMap||S.isMeshPhongMaterial&&!S.envMap,nt=t.get(S.envMap||it,$),tt=_[S.type],et=n.precision;
S.precision!==null&&(et=n.getMaxPrecision(S.precision),et!==S.precision&&Ht("WebGLProgram.getParameters:",S.precision,"not supported, using",et,"instead."));let ct=Y.morphAttributes.position||Y.morphAttributes.normal||Y.morphAttributes.color,yt=ct!==void 0?ct.length:0,St=0;Y.morphAttributes.position!==void 0&&(St=1),Y.morphAttributes.normal!==void 0&&(St=2),Y.morphAttributes.color!==void 0&&(St=3);let Bt,Q,wt,Nt;if(tt){let ot=qi[tt];Bt=ot.vertexShader,Q=ot.fragmentShader}else{Bt=S.vertexShader,Q=
S.fragmentShader;let ot=c.getVertexShaderStage(S),ne=c.getFragmentShaderStage(S);c.update(S,ot,ne),wt=ot.id,Nt=ne.id}let Vt=i.getRenderTarget(),Ct=i.state.buffers.depth.getReversed(),Qt=W.isInstancedMesh===!0,Le=W.isBatchedMesh===!0,Gt=!!S.map,xe=!!S.matcap,Te=!!nt,le=Te&&nt.isPMREMTexture===!0,Xe=!!S.aoMap,Ee=!!S.lightMap,Ln=!!S.bumpMap&&S.wireframe===!1,Ae=!!S.normalMap,xn=!!S.displacementMap,Ke=!!S.emissiveMap,mn=!!S.metalnessMap,In=!!S.roughnessMap,Nn=S.anisotropy>0,V=S.clearcoat>0,Sn=S.diffuseRoughness>
0,Ce=S.dispersion>0,Ie=S.retroreflectivity>0,Tt=S.iridescence>0,Ge=S.sheen>0,Zt=S.transmission>0,Jt=Nn&&!!S.anisotropyMap,N=V&&!!S.clearcoatMap,M=V&&!!S.clearcoatNormalMap,K=V&&!!S.clearcoatRoughnessMap,dt=Sn&&!!S.diffuseRoughnessMap,ht=Tt&&!!S.iridescenceMap,xt=Tt&&!!S.iridescenceThicknessMap,Et=Ge&&!!S.sheenColorMap,at=Ge&&!!S.sheenRoughnessMap,lt=!!S.specularMap,bt=!!S.specularColorMap,kt=!!S.specularIntensityMap,F=Zt&&!!S.transmissionMap,rt=Zt&&!!S.thicknessMap,ft=!!S.gradientMap,gt=!!S.alphaMap,
At=S.alphaTest>0,Rt=!!S.alphaHash,qt=!!S.extensions,pt=Vi;S.toneMapped&&(Vt===null||Vt.isXRRenderTarget===!0)&&(pt=i.toneMapping);let ee=le?nt.isCompressedCubeTexture?nt.image[0].mipmaps:nt.mipmaps:null,Dt={shaderID:tt,shaderType:S.type,shaderName:S.name,vertexShader:Bt,fragmentShader:Q,defines:S.defines,customVertexShaderID:wt,customFragmentShaderID:Nt,isRawShaderMaterial:S.isRawShaderMaterial===!0,glslVersion:S.glslVersion,precision:et,batching:Le,batchingColor:Le&&W._colorsTexture!==null,instancing:Qt,
instancingColor:Qt&&W.instanceColor!==null,instancingMorph:Qt&&W.morphTexture!==null,outputColorSpace:Vt===null?i.outputColorSpace:Vt.isXRRenderTarget===!0?Vt.texture.colorSpace:ce.workingColorSpace,alphaToCoverage:!!S.alphaToCoverage,map:Gt,matcap:xe,envMap:Te,envMapMode:Te&&nt.mapping,envMapPMREM:le,envMapMaxLod:le?ee.length-1:null,envMapSize:le?ee[0].width:null,aoMap:Xe,lightMap:Ee,bumpMap:Ln,normalMap:Ae,displacementMap:xn,emissiveMap:Ke,normalMapObjectSpace:Ae&&S.normalMapType===Jg,normalMapTangentSpace:Ae&&
S.normalMapType===fu,packedNormalMap:Ae&&S.normalMapType===fu&&AT(S.normalMap.format),metalnessMap:mn,roughnessMap:In,anisotropy:Nn,anisotropyMap:Jt,clearcoat:V,clearcoatMap:N,clearcoatNormalMap:M,clearcoatRoughnessMap:K,diffuseRoughness:Sn,diffuseRoughnessMap:dt,dispersion:Ce,retroreflection:Ie,iridescence:Tt,iridescenceMap:ht,iridescenceThicknessMap:xt,sheen:Ge,sheenColorMap:Et,sheenRoughnessMap:at,specularMap:lt,specularColorMap:bt,specularIntensityMap:kt,transmission:Zt,transmissionMap:F,thicknessMap:rt,
gradientMap:ft,opaque:S.transparent===!1&&S.blending===Vo&&S.alphaToCoverage===!1,alphaMap:gt,alphaTest:At,alphaHash:Rt,combine:S.combine,mapUv:Gt&&m(S.map.channel),aoMapUv:Xe&&m(S.aoMap.channel),lightMapUv:Ee&&m(S.lightMap.channel),bumpMapUv:Ln&&m(S.bumpMap.channel),normalMapUv:Ae&&m(S.normalMap.channel),displacementMapUv:xn&&m(S.displacementMap.channel),emissiveMapUv:Ke&&m(S.emissiveMap.channel),metalnessMapUv:mn&&m(S.metalnessMap.channel),roughnessMapUv:In&&m(S.roughnessMap.channel),anisotropyMapUv:Jt&&
m(S.anisotropyMap.channel),clearcoatMapUv:N&&m(S.clearcoatMap.channel),clearcoatNormalMapUv:M&&m(S.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:K&&m(S.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:dt&&m(S.diffuseRoughnessMap.channel),iridescenceMapUv:ht&&m(S.iridescenceMap.channel),iridescenceThicknessMapUv:xt&&m(S.iridescenceThicknessMap.channel),sheenColorMapUv:Et&&m(S.sheenColorMap.channel),sheenRoughnessMapUv:at&&m(S.sheenRoughnessMap.channel),specularMapUv:lt&&m(S.specularMap.
channel),specularColorMapUv:bt&&m(S.specularColorMap.channel),specularIntensityMapUv:kt&&m(S.specularIntensityMap.channel),transmissionMapUv:F&&m(S.transmissionMap.channel),thicknessMapUv:rt&&m(S.thicknessMap.channel),alphaMapUv:gt&&m(S.alphaMap.channel),vertexTangents:!!Y.attributes.tangent&&(Ae||Nn),vertexNormals:!!Y.attributes.normal,vertexColors:S.vertexColors,vertexAlphas:S.vertexColors===!0&&!!Y.attributes.color&&Y.attributes.color.itemSize===4,pointsUvs:W.isPoints===!0&&!!Y.attributes.uv&&
(Gt||gt),fog:!!H,useFog:S.fog===!0,fogExp2:!!H&&H.isFogExp2,flatShading:S.wireframe===!1&&(S.flatShading===!0||Y.attributes.normal===void 0&&Ae===!1&&(S.isMeshLambertMaterial||S.isMeshPhongMaterial||S.isMeshStandardMaterial||S.isMeshPhysicalMaterial)),sizeAttenuation:S.sizeAttenuation===!0,logarithmicDepthBuffer:g,reversedDepthBuffer:Ct,skinning:W.isSkinnedMesh===!0,hasPositionAttribute:Y.attributes.position!==void 0,morphTargets:Y.morphAttributes.position!==void 0,morphNormals:Y.morphAttributes.
normal!==void 0,morphColors:Y.morphAttributes.color!==void 0,morphTargetsCount:yt,morphTextureStride:St,numSunLights:R.sun.length,numDirLights:R.directional.length,numPointLights:R.point.length,numSpotLights:R.spot.length,numSpotLightMaps:R.spotLightMap.length,numRectAreaLights:R.rectArea.length,numHemiLights:R.hemi.length,numSunLightShadows:R.sunShadowMap.length,numDirLightShadows:R.directionalShadowMap.length,numPointLightShadows:R.pointShadowMap.length,numSpotLightShadows:R.spotShadowMap.length,
numSpotLightShadowsWithMaps:R.numSpotLightShadowsWithMaps,numLightProbeGrids:Z.filter(ot=>ot.texture!==null).length,numClippingPlanes:o.numPlanes,numClipIntersection:o.numIntersection,dithering:S.dithering,shadowMapEnabled:i.shadowMap.enabled&&z.length>0,shadowMapType:i.shadowMap.type,toneMapping:pt,decodeVideoTexture:Gt&&S.map.isVideoTexture===!0&&ce.getTransfer(S.map.colorSpace)===be,decodeVideoTextureEmissive:Ke&&S.emissiveMap.isVideoTexture===!0&&ce.getTransfer(S.emissiveMap.colorSpace)===be,
premultipliedAlpha:S.premultipliedAlpha,doubleSided:S.side===ci,flipSided:S.side===Rn,useDepthPacking:S.depthPacking>=0,depthPacking:S.depthPacking||0,index0AttributeName:S.index0AttributeName,extensionClipCullDistance:qt&&S.extensions.clipCullDistance===!0&&e.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(qt&&S.extensions.multiDraw===!0||Le)&&e.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:e.has("KHR_parallel_shader_compile"),customProgramCacheKey:S.customProgramCacheKey()};
return Dt.vertexUv1s=u.has(1),Dt.vertexUv2s=u.has(2),Dt.vertexUv3s=u.has(3),u.clear(),Dt}function A(S){let R=[];if(S.shaderID?R.push(S.shaderID):(R.push(S.customVertexShaderID),R.push(S.customFragmentShaderID)),S.defines!==void 0)for(let z in S.defines)R.push(z),R.push(S.defines[z]);return S.isRawShaderMaterial===!1&&(x(R,S),y(R,S)),R.push(S.customProgramCacheKey),R.join()}function x(S,R){S.push(R.precision),S.push(R.outputColorSpace),S.push(R.envMapMode),S.push(R.envMapPMREM),S.push(R.envMapMaxLod),
S.push(R.envMapSize),S.push(R.mapUv),S.push(R.alphaMapUv),S.push(R.lightMapUv),S.push(R.aoMapUv),S.push(R.bumpMapUv),S.push(R.normalMapUv),S.push(R.displacementMapUv),S.push(R.emissiveMapUv),S.push(R.metalnessMapUv),S.push(R.roughnessMapUv),S.push(R.anisotropyMapUv),S.push(R.clearcoatMapUv),S.push(R.clearcoatNormalMapUv),S.push(R.clearcoatRoughnessMapUv),S.push(R.diffuseRoughnessMapUv),S.push(R.iridescenceMapUv),S.push(R.iridescenceThicknessMapUv),S.push(R.sheenColorMapUv),S.push(R.sheenRoughnessMapUv),
S.push(R.specularMapUv),S.push(R.specularColorMapUv),S.push(R.specularIntensityMapUv),S.push(R.transmissionMapUv),S.push(R.thicknessMapUv),S.push(R.combine),S.push(R.fogExp2),S.push(R.sizeAttenuation),S.push(R.morphTargetsCount),S.push(R.numSunLights),S.push(R.numDirLights),S.push(R.numPointLights),S.push(R.numSpotLights),S.push(R.numSpotLightMaps),S.push(R.numHemiLights),S.push(R.numRectAreaLights),S.push(R.numSunLightShadows),S.push(R.numDirLightShadows),S.push(R.numPointLightShadows),S.push(R.
numSpotLightShadows),S.push(R.numSpotLightShadowsWithMaps),S.push(R.numLightProbeGrids),S.push(R.shadowMapType),S.push(R.toneMapping),S.push(R.numClippingPlanes),S.push(R.numClipIntersection),S.push(R.depthPacking)}function y(S,R){l.disableAll(),R.instancing&&l.enable(0),R.instancingColor&&l.enable(1),R.instancingMorph&&l.enable(2),R.matcap&&l.enable(3),R.envMap&&l.enable(4),R.normalMapObjectSpace&&l.enable(5),R.normalMapTangentSpace&&l.enable(6),R.clearcoat&&l.enable(7),R.iridescence&&l.enable(
8),R.alphaTest&&l.enable(9),R.vertexColors&&l.enable(10),R.vertexAlphas&&l.enable(11),R.vertexUv1s&&l.enable(12),R.vertexUv2s&&l.enable(13),R.vertexUv3s&&l.enable(14),R.vertexTangents&&l.enable(15),R.anisotropy&&l.enable(16),R.alphaHash&&l.enable(17),R.batching&&l.enable(18),R.dispersion&&l.enable(19),R.retroreflection&&l.enable(24),R.diffuseRoughness&&l.enable(25),R.batchingColor&&l.enable(20),R.gradientMap&&l.enable(21),R.packedNormalMap&&l.enable(22),R.vertexNormals&&l.enable(23),S.push(l.mask),
l.disableAll(),R.fog&&l.enable(0),R.useFog&&l.enable(1),R.flatShading&&l.enable(2),R.logarithmicDepthBuffer&&l.enable(3),R.reversedDepthBuffer&&l.enable(4),R.skinning&&l.enable(5),R.morphTargets&&l.enable(6),R.morphNormals&&l.enable(7),R.morphColors&&l.enable(8),R.premultipliedAlpha&&l.enable(9),R.shadowMapEnabled&&l.enable(10),R.doubleSided&&l.enable(11),R.flipSided&&l.enable(12),R.useDepthPacking&&l.enable(13),R.dithering&&l.enable(14),R.transmission&&l.enable(15),R.sheen&&l.enable(16),R.opaque&&
l.enable(17),R.pointsUvs&&l.enable(18),R.decodeVideoTexture&&l.enable(19),R.decodeVideoTextureEmissive&&l.enable(20),R.alphaToCoverage&&l.enable(21),R.numLightProbeGrids>0&&l.enable(22),R.hasPositionAttribute&&l.enable(23),S.push(l.mask)}function C(S){let R=_[S.type],z;if(R){let U=qi[R];z=cv.clone(U.uniforms)}else z=S.uniforms;return z}function D(S,R){let z=f.get(R);return z!==void 0?++z.usedTimes:(z=new TT(i,R,S,r),d.push(z),f.set(R,z)),z}function P(S){if(--S.usedTimes===0){let R=d.indexOf(S);d[R]=
d[d.length-1],d.pop(),f.delete(S.cacheKey),S.destroy()}}function O(S){c.remove(S)}function I(){c.dispose()}return{getParameters:b,getProgramCacheKey:A,getUniforms:C,acquireProgram:D,releaseProgram:P,releaseShaderCache:O,programs:d,dispose:I}}function RT(){let i=new WeakMap;function t(l){return i.has(l)}function e(l){let c=i.get(l);return c===void 0&&(c={},i.set(l,c)),c}function n(l){i.delete(l)}function r(l,c,u){i.get(l)[c]=u}function o(){i=new WeakMap}return{has:t,get:e,remove:n,update:r,dispose:o}}
function PT(i,t){return i.groupOrder!==t.groupOrder?i.groupOrder-t.groupOrder:i.renderOrder!==t.renderOrder?i.renderOrder-t.renderOrder:i.material.id!==t.material.id?i.material.id-t.material.id:i.materialVariant!==t.materialVariant?i.materialVariant-t.materialVariant:i.z!==t.z?i.z-t.z:i.id-t.id}function Rv(i,t){return i.groupOrder!==t.groupOrder?i.groupOrder-t.groupOrder:i.renderOrder!==t.renderOrder?i.renderOrder-t.renderOrder:i.z!==t.z?t.z-i.z:i.id-t.id}function Pv(){let i=[],t=0,e=[],n=[],r=[];
function o(){t=0,e.length=0,n.length=0,r.length=0}function l(_){let m=0;return _.isInstancedMesh&&(m+=2),_.isSkinnedMesh&&(m+=1),m}function c(_,m,b,A,x,y){let C=i[t];return C===void 0?(C={id:_.id,object:_,geometry:m,material:b,materialVariant:l(_),groupOrder:A,renderOrder:_.renderOrder,z:x,group:y},i[t]=C):(C.id=_.id,C.object=_,C.geometry=m,C.material=b,C.materialVariant=l(_),C.groupOrder=A,C.renderOrder=_.renderOrder,C.z=x,C.group=y),t++,C}function u(_,m,b,A,x,y,C){C.reversedDepth===!0&&(x=-x);
let D=c(_,m,b,A,x,y);b.transmission>0?n.push(D):b.transparent===!0?r.push(D):e.push(D)}function d(_,m,b,A,x,y){let C=c(_,m,b,A,x,y);b.transmission>0?n.unshift(C):b.transparent===!0?r.unshift(C):e.unshift(C)}function f(_,m){e.length>1&&e.sort(_||PT),n.length>1&&n.sort(m||Rv),r.length>1&&r.sort(m||Rv)}function g(){for(let _=t,m=i.length;_<m;_++){let b=i[_];if(b.id===null)break;b.id=null,b.object=null,b.geometry=null,b.material=null,b.group=null}}return{opaque:e,transmissive:n,transparent:r,init:o,
push:u,unshift:d,finish:g,sort:f}}function LT(){let i=new WeakMap;function t(n,r){let o=i.get(n),l;return o===void 0?(l=new Pv,i.set(n,[l])):r>=o.length?(l=new Pv,o.push(l)):l=o[r],l}function e(){i=new WeakMap}return{get:t,dispose:e}}function IT(){let i={};return{get:function(t){if(i[t.id]!==void 0)return i[t.id];let e;switch(t.type){case"SunLight":case"DirectionalLight":e={direction:new X,color:new Kt};break;case"SpotLight":e={position:new X,direction:new X,color:new Kt,distance:0,coneCos:0,penumbraCos:0,
decay:0};break;case"PointLight":e={position:new X,color:new Kt,distance:0,decay:0};break;case"HemisphereLight":e={direction:new X,skyColor:new Kt,groundColor:new Kt};break;case"RectAreaLight":e={color:new Kt,position:new X,halfWidth:new X,halfHeight:new X};break}return i[t.id]=e,e}}}function NT(){let i={};return{get:function(t){if(i[t.id]!==void 0)return i[t.id];let e;switch(t.type){case"SunLight":case"DirectionalLight":e={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new zt};
break;case"SpotLight":e={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new zt};break;case"PointLight":e={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new zt,shadowCameraNear:1,shadowCameraFar:1e3};break}return i[t.id]=e,e}}}var DT=0;function OT(i,t){return(t.castShadow?2:0)-(i.castShadow?2:0)+(t.map?1:0)-(i.map?1:0)}function UT(i){let t=new IT,e=NT(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,
rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},
r=new X,o=new ie,l=new ie;function c(d){let f=0,g=0,_=0,m=0,b=0,A=0,x=0,y=0,C=0,D=0,P=0,O=0,I=0,S=0,R=0,z=0;d.sort(OT);for(let W=0,Z=d.length;W<Z;W++){let H=d[W],Y=H.color,it=H.intensity,$=H.distance,nt=null;if(H.shadow&&H.shadow.map&&(H.shadow.map.texture.format===$s?nt=H.shadow.map.texture:nt=H.shadow.map.depthTexture||H.shadow.map.texture),H.isAmbientLight)f+=Y.r*it,g+=Y.g*it,_+=Y.b*it;else if(H.isSunLight){let tt=t.get(H);if(tt.color.copy(H.color).multiplyScalar(H.intensity),H.castShadow){let et=H.
shadow,ct=e.get(H);ct.shadowIntensity=et.intensity,ct.shadowBias=et.bias,ct.shadowNormalBias=et.normalBias,ct.shadowRadius=et.radius,ct.shadowMapSize.copy(et.mapSize).multiply(et.getFrameExtents()),n.sunShadow[b]=ct,n.sunShadowMap[b]=nt;let yt=et.getViewportCount();for(let St=0;St<yt;St++)n.sunShadowMatrix[A+St]=et.getMatrix(St),n.sunShadowCascade[A+St]=et._cascadeData[St];A+=yt,b++}n.sun[m]=tt,m++}else if(H.isDirectionalLight){let tt=t.get(H);if(tt.color.copy(H.color).multiplyScalar(H.intensity),
H.castShadow){let et=H.shadow,ct=e.get(H);ct.shadowIntensity=et.intensity,ct.shadowBias=et.bias,ct.shadowNormalBias=et.normalBias,ct.shadowRadius=et.radius,ct.shadowMapSize=et.mapSize,n.directionalShadow[x]=ct,n.directionalShadowMap[x]=nt,n.directionalShadowMatrix[x]=H.shadow.matrix,O++}n.directional[x]=tt,x++}else if(H.isSpotLight){let tt=t.get(H);tt.position.setFromMatrixPosition(H.matrixWorld),tt.color.copy(Y).multiplyScalar(it),tt.distance=$,tt.coneCos=Math.cos(H.angle),tt.penumbraCos=Math.cos(
H.angle*(1-H.penumbra)),tt.decay=H.decay,n.spot[C]=tt;let et=H.shadow;if(H.map&&(n.spotLightMap[R]=H.map,R++,et.updateMatrices(H),H.castShadow&&z++),n.spotLightMatrix[C]=et.matrix,H.castShadow){let ct=e.get(H);ct.shadowIntensity=et.intensity,ct.shadowBias=et.bias,ct.shadowNormalBias=et.normalBias,ct.shadowRadius=et.radius,ct.shadowMapSize=et.mapSize,n.spotShadow[C]=ct,n.spotShadowMap[C]=nt,S++}C++}else if(H.isRectAreaLight){let tt=t.get(H);tt.color.copy(Y).multiplyScalar(it),tt.halfWidth.set(H.width*
.5,0,0),tt.halfHeight.set(0,H.height*.5,0),n.rectArea[D]=tt,D++}else if(H.isPointLight){let tt=t.get(H);if(tt.color.copy(H.color).multiplyScalar(H.intensity),tt.distance=H.distance,tt.decay=H.decay,H.castShadow){let et=H.shadow,ct=e.get(H);ct.shadowIntensity=et.intensity,ct.shadowBias=et.bias,ct.shadowNormalBias=et.normalBias,ct.shadowRadius=et.radius,ct.shadowMapSize=et.mapSize,ct.shadowCameraNear=et.camera.near,ct.shadowCameraFar=et.camera.far,n.pointShadow[y]=ct,n.pointShadowMap[y]=nt,n.pointShadowMatrix[y]=
H.shadow.matrix,I++}n.point[y]=tt,y++}else if(H.isHemisphereLight){let tt=t.get(H);tt.skyColor.copy(H.color).multiplyScalar(it),tt.groundColor.copy(H.groundColor).multiplyScalar(it),n.hemi[P]=tt,P++}}D>0&&(i.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=Lt.LTC_FLOAT_1,n.rectAreaLTC2=Lt.LTC_FLOAT_2):(n.rectAreaLTC1=Lt.LTC_HALF_1,n.rectAreaLTC2=Lt.LTC_HALF_2)),n.ambient[0]=f,n.ambient[1]=g,n.ambient[2]=_;let U=n.hash;(U.sunLength!==m||U.directionalLength!==x||U.pointLength!==y||U.spotLength!==
C||U.rectAreaLength!==D||U.hemiLength!==P||U.numSunShadows!==b||U.numDirectionalShadows!==O||U.numPointShadows!==I||U.numSpotShadows!==S||U.numSpotMaps!==R)&&(n.sun.length=m,n.directional.length=x,n.spot.length=C,n.rectArea.length=D,n.point.length=y,n.hemi.length=P,n.sunShadow.length=b,n.sunShadowMap.length=b,n.sunShadowMatrix.length=A,n.sunShadowCascade.length=A,n.directionalShadow.length=O,n.directionalShadowMap.length=O,n.directionalShadowMatrix.length=O,n.pointShadow.length=I,n.pointShadowMap.
length=I,n.pointShadowMatrix.length=I,n.spotShadow.length=S,n.spotShadowMap.length=S,n.spotLightMatrix.length=S+R-z,n.spotLightMap.length=R,n.numSpotLightShadowsWithMaps=z,U.sunLength=m,U.directionalLength=x,U.pointLength=y,U.spotLength=C,U.rectAreaLength=D,U.hemiLength=P,U.numSunShadows=b,U.numDirectionalShadows=O,U.numPointShadows=I,U.numSpotShadows=S,U.numSpotMaps=R,n.version=DT++)}function u(d,f){let g=0,_=0,m=0,b=0,A=0,x=0,y=f.matrixWorldInverse;for(let C=0,D=d.length;C<D;C++){let P=d[C];if(P.
isSunLight){let O=n.sun[g];O.direction.setFromMatrixPosition(P.matrixWorld),O.direction.transformDirection(y),g++}else if(P.isDirectionalLight){let O=n.directional[_];O.direction.setFromMatrixPosition(P.matrixWorld),r.setFromMatrixPosition(P.target.matrixWorld),O.direction.sub(r),O.direction.transformDirection(y),_++}else if(P.isSpotLight){let O=n.spot[b];O.position.setFromMatrixPosition(P.matrixWorld),O.position.applyMatrix4(y),O.direction.setFromMatrixPosition(P.matrixWorld),r.setFromMatrixPosition(
P.target.matrixWorld),O.direction.sub(r),O.direction.transformDirection(y),b++}else if(P.isRectAreaLight){let O=n.rectArea[A];O.position.setFromMatrixPosition(P.matrixWorld),O.position.applyMatrix4(y),l.identity(),o.copy(P.matrixWorld),o.premultiply(y),l.extractRotation(o),O.halfWidth.set(P.width*.5,0,0),O.halfHeight.set(0,P.height*.5,0),O.halfWidth.applyMatrix4(l),O.halfHeight.applyMatrix4(l),A++}else if(P.isPointLight){let O=n.point[m];O.position.setFromMatrixPosition(P.matrixWorld),O.position.
applyMatrix4(y),m++}else if(P.isHemisphereLight){let O=n.hemi[x];O.direction.setFromMatrixPosition(P.matrixWorld),O.direction.transformDirection(y),x++}}}return{setup:c,setupView:u,state:n}}function Lv(i){let t=new UT(i),e=[],n=[],r=[];function o(g){f.camera=g,e.length=0,n.length=0,r.length=0}function l(g){g.isLightProbeGrid?r.push(g):e.push(g)}function c(g){n.push(g)}function u(){t.setup(e),r.sort((g,_)=>g.priority-_.priority||g.id-_.id)}function d(g){t.setupView(e,g)}let f={lightsArray:e,shadowsArray:n,
lightProbeGridArray:r,camera:null,lights:t,transmissionRenderTarget:{},textureUnits:0};return{init:o,state:f,setupLights:u,setupLightsView:d,pushLight:l,pushShadow:c}}function FT(i){let t=new WeakMap;function e(r,o=0){let l=t.get(r),c;return l===void 0?(c=new Lv(i),t.set(r,[c])):o>=l.length?(c=new Lv(i),l.push(c)):c=l[o],c}function n(){t=new WeakMap}return{get:e,dispose:n}}var BT=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,kT=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,zT=[new X(1,0,0),new X(-1,0,0),new X(0,1,0),new X(0,-1,0),new X(0,0,1),new X(0,0,-1)],HT=[new X(0,-1,0),new X(0,-1,0),new X(0,0,1),new X(0,0,-1),new X(0,-1,0),new X(0,-1,0)],Iv=new ie,bl=new X,Yf=new X;function VT(i,t,e){let n=new Ws,r=new zt,o=new zt,l=new ve,c=new yh,u=new xh,d={},f=e.maxTextureSize,g={[Hi]:Rn,[Rn]:Hi,[ci]:ci},_=new Bi({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new zt},radius:{value:4}},vertexShader:BT,fragmentShader:kT}),m=_.clone();m.defines.
HORIZONTAL_PASS=1;let b=new An;b.setAttribute("position",new pn(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let A=new Ye(b,_),x=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=hl;let y=this.type;this.render=function(I,S,R){if(x.enabled===!1||x.autoUpdate===!1&&x.needsUpdate===!1||I.length===0)return;this.type===Ag&&(Ht("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=hl);let z=i.getRenderTarget(),U=i.getActiveCubeFace(),W=i.getActiveMipmapLevel(),
Z=i.state;Z.setBlending(Dr),Z.buffers.depth.getReversed()===!0?Z.buffers.color.setClear(0,0,0,0):Z.buffers.color.setClear(1,1,1,1),Z.buffers.depth.setTest(!0),Z.setScissorTest(!1);let H=y!==this.type;H&&S.traverse(function(Y){Y.material&&(Array.isArray(Y.material)?Y.material.forEach(it=>it.needsUpdate=!0):Y.material.needsUpdate=!0)});for(let Y=0,it=I.length;Y<it;Y++){let $=I[Y],nt=$.shadow;if(nt===void 0){Ht("WebGLShadowMap:",$,"has no shadow.");continue}if(nt.autoUpdate===!1&&nt.needsUpdate===!1)
continue;r.copy(nt.mapSize);let tt=nt.getFrameExtents();r.multiply(tt),o.copy(nt.mapSize),(r.x>f||r.y>f)&&(r.x>f&&(o.x=Math.floor(f/tt.x),r.x=o.x*tt.x,nt.mapSize.x=o.x),r.y>f&&(o.y=Math.floor(f/tt.y),r.y=o.y*tt.y,nt.mapSize.y=o.y));let et=i.state.buffers.depth.getReversed();if(nt.camera._reversedDepth=et,nt.map===null||H===!0){if(nt.map!==null&&(nt.map.depthTexture!==null&&(nt.map.depthTexture.dispose(),nt.map.depthTexture=null),nt.map.dispose()),this.type===Ho){if($.isPointLight){Ht("WebGLShado\
wMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}nt.map=new jn(r.x,r.y,{format:$s,type:wi,minFilter:sn,magFilter:sn,generateMipmaps:!1}),nt.map.texture.name=$.name+".shadowMap",nt.map.depthTexture=new _s(r.x,r.y,Pn),nt.map.depthTexture.name=$.name+".shadowMapDepth",nt.map.depthTexture.format=Ui,nt.map.depthTexture.compareFunction=null,nt.map.depthTexture.minFilter=Oe,nt.map.depthTexture.magFilter=Oe}else $.isPointLight?(nt.map=new wl(r.x),nt.
map.depthTexture=new Ja(r.x,Mi)):(nt.map=new jn(r.x,r.y),nt.map.depthTexture=new _s(r.x,r.y,Mi)),nt.map.depthTexture.name=$.name+".shadowMap",nt.map.depthTexture.format=Ui,this.type===hl?(nt.map.depthTexture.compareFunction=et?Uf:Of,nt.map.depthTexture.minFilter=sn,nt.map.depthTexture.magFilter=sn):(nt.map.depthTexture.compareFunction=null,nt.map.depthTexture.minFilter=Oe,nt.map.depthTexture.magFilter=Oe);nt.camera.updateProjectionMatrix()}nt.map.isWebGLCubeRenderTarget!==!0&&(nt.map.width!==r.x||
nt.map.height!==r.y)&&nt.map.setSize(r.x,r.y);let ct=nt.map.isWebGLCubeRenderTarget?6:nt.getViewportCount();$.isPointLight!==!0&&nt.updateMatrices($,R);let yt=(nt.camera.layers.mask&4294967294)!==0?nt.camera.layers:R.layers;for(let St=0;St<ct;St++){let Bt=nt.getCamera(St);if($.isPointLight){let Q=nt.camera,wt=nt.matrix,Nt=$.distance||Q.far;Nt!==Q.far&&(Q.far=Nt,Q.updateProjectionMatrix()),bl.setFromMatrixPosition($.matrixWorld),Q.position.copy(bl),Yf.copy(Q.position),Yf.add(zT[St]),Q.up.copy(HT[St]),
Q.lookAt(Yf),Q.updateMatrixWorld(),wt.makeTranslation(-bl.x,-bl.y,-bl.z),Iv.multiplyMatrices(Q.projectionMatrix,Q.matrixWorldInverse),nt._frustum.setFromProjectionMatrix(Iv,Q.coordinateSystem,Q.reversedDepth)}if(nt.map.isWebGLCubeRenderTarget)i.setRenderTarget(nt.map,St),i.clear();else{St===0&&(i.setRenderTarget(nt.map),i.clear());let Q=nt.getViewport(St);l.set(o.x*Q.x,o.y*Q.y,o.x*Q.z,o.y*Q.w),Z.viewport(l)}n=nt.getFrustum(St),P(S,R,Bt,$,yt,this.type)}nt.isPointLightShadow!==!0&&this.type===Ho&&
C(nt,R),nt.needsUpdate=!1}y=this.type,x.needsUpdate=!1,i.setRenderTarget(z,U,W)};function C(I,S){let R=t.update(A);_.defines.VSM_SAMPLES!==I.blurSamples&&(_.defines.VSM_SAMPLES=I.blurSamples,m.defines.VSM_SAMPLES=I.blurSamples,_.needsUpdate=!0,m.needsUpdate=!0),I.mapPass===null?I.mapPass=new jn(r.x,r.y,{format:$s,type:wi}):(I.mapPass.width!==I.map.width||I.mapPass.height!==I.map.height)&&I.mapPass.setSize(I.map.width,I.map.height),_.uniforms.shadow_pass.value=I.map.depthTexture,_.uniforms.resolution.
value.set(I.map.width,I.map.height),_.uniforms.radius.value=I.radius,i.setRenderTarget(I.mapPass),i.clear(),i.renderBufferDirect(S,null,R,_,A,null),m.uniforms.shadow_pass.value=I.mapPass.texture,m.uniforms.resolution.value.set(I.map.width,I.map.height),m.uniforms.radius.value=I.radius,i.setRenderTarget(I.map),i.clear(),i.renderBufferDirect(S,null,R,m,A,null)}function D(I,S,R,z){let U=null,W=R.isPointLight===!0?I.customDistanceMaterial:I.customDepthMaterial;if(W!==void 0)U=W;else if(U=R.isPointLight===
!0?u:c,i.localClippingEnabled&&S.clipShadows===!0&&Array.isArray(S.clippingPlanes)&&S.clippingPlanes.length!==0||S.displacementMap&&S.displacementScale!==0||S.alphaMap&&S.alphaTest>0||S.map&&S.alphaTest>0||S.alphaToCoverage===!0){let Z=U.uuid,H=S.uuid,Y=d[Z];Y===void 0&&(Y={},d[Z]=Y);let it=Y[H];it===void 0&&(it=U.clone(),Y[H]=it,S.addEventListener("dispose",O)),U=it}if(U.visible=S.visible,U.wireframe=S.wireframe,z===Ho?U.side=S.shadowSide!==null?S.shadowSide:S.side:U.side=S.shadowSide!==null?S.
shadowSide:g[S.side],U.alphaMap=S.alphaMap,U.alphaTest=S.alphaToCoverage===!0?.5:S.alphaTest,U.map=S.map,U.clipShadows=S.clipShadows,U.clippingPlanes=S.clippingPlanes,U.clipIntersection=S.clipIntersection,U.displacementMap=S.displacementMap,U.displacementScale=S.displacementScale,U.displacementBias=S.displacementBias,U.wireframeLinewidth=S.wireframeLinewidth,U.linewidth=S.linewidth,R.isPointLight===!0&&U.isMeshDistanceMaterial===!0){let Z=i.properties.get(U);Z.light=R}return U}function P(I,S,R,z,U,W){
if(I.visible===!1)return;if(I.layers.test(U)&&(I.isMesh||I.isLine||I.isPoints)&&(I.castShadow||I.receiveShadow&&W===Ho)&&(!I.frustumCulled||I.intersectsFrustum(n))){I.modelViewMatrix.multiplyMatrices(R.matrixWorldInverse,I.matrixWorld);let Y=t.update(I),it=I.material;if(Array.isArray(it)){let $=Y.groups;for(let nt=0,tt=$.length;nt<tt;nt++){let et=$[nt],ct=it[et.materialIndex];if(ct&&ct.visible){let yt=D(I,ct,z,W);I.onBeforeShadow(i,I,S,R,Y,yt,et),i.renderBufferDirect(R,null,Y,yt,I,et),I.onAfterShadow(
i,I,S,R,Y,yt,et)}}}else if(it.visible){let $=D(I,it,z,W);I.onBeforeShadow(i,I,S,R,Y,$,null),i.renderBufferDirect(R,null,Y,$,I,null),I.onAfterShadow(i,I,S,R,Y,$,null)}}let H=I.children;for(let Y=0,it=H.length;Y<it;Y++)P(H[Y],S,R,z,U,W)}function O(I){I.target.removeEventListener("dispose",O);for(let R in d){let z=d[R],U=I.target.uuid;U in z&&(z[U].dispose(),delete z[U])}}}function GT(i,t){function e(){let F=!1,rt=new ve,ft=null,gt=new ve(0,0,0,0);return{setMask:function(At){ft!==At&&!F&&(i.colorMask(
At,At,At,At),ft=At)},setLocked:function(At){F=At},setClear:function(At,Rt,qt,pt,ee){ee===!0&&(At*=pt,Rt*=pt,qt*=pt),rt.set(At,Rt,qt,pt),gt.equals(rt)===!1&&(i.clearColor(At,Rt,qt,pt),gt.copy(rt))},reset:function(){F=!1,ft=null,gt.set(-1,0,0,0)}}}function n(){let F=!1,rt=!1,ft=null,gt=null,At=null;return{setReversed:function(Rt){if(rt!==Rt){let qt=t.get("EXT_clip_control");Rt?qt.clipControlEXT(qt.LOWER_LEFT_EXT,qt.ZERO_TO_ONE_EXT):qt.clipControlEXT(qt.LOWER_LEFT_EXT,qt.NEGATIVE_ONE_TO_ONE_EXT),rt=
Rt;let pt=At;At=null,this.setClear(pt)}},getReversed:function(){return rt},setTest:function(Rt){Rt?Ct(i.DEPTH_TEST):Qt(i.DEPTH_TEST)},setMask:function(Rt){ft!==Rt&&!F&&(i.depthMask(Rt),ft=Rt)},setFunc:function(Rt){if(rt&&(Rt=av[Rt]),gt!==Rt){switch(Rt){case sh:i.depthFunc(i.NEVER);break;case rh:i.depthFunc(i.ALWAYS);break;case oh:i.depthFunc(i.LESS);break;case xo:i.depthFunc(i.LEQUAL);break;case ah:i.depthFunc(i.EQUAL);break;case lh:i.depthFunc(i.GEQUAL);break;case ch:i.depthFunc(i.GREATER);break;case hh:
i.depthFunc(i.NOTEQUAL);break;default:i.depthFunc(i.LEQUAL)}gt=Rt}},setLocked:function(Rt){F=Rt},setClear:function(Rt){At!==Rt&&(At=Rt,rt&&(Rt=1-Rt),i.clearDepth(Rt))},reset:function(){F=!1,ft=null,gt=null,At=null,rt=!1}}}function r(){let F=!1,rt=null,ft=null,gt=null,At=null,Rt=null,qt=null,pt=null,ee=null;return{setTest:function(Dt){F||(Dt?Ct(i.STENCIL_TEST):Qt(i.STENCIL_TEST))},setMask:function(Dt){rt!==Dt&&!F&&(i.stencilMask(Dt),rt=Dt)},setFunc:function(Dt,ot,ne){(ft!==Dt||gt!==ot||At!==ne)&&
(i.stencilFunc(Dt,ot,ne),ft=Dt,gt=ot,At=ne)},setOp:function(Dt,ot,ne){(Rt!==Dt||qt!==ot||pt!==ne)&&(i.stencilOp(Dt,ot,ne),Rt=Dt,qt=ot,pt=ne)},setLocked:function(Dt){F=Dt},setClear:function(Dt){ee!==Dt&&(i.clearStencil(Dt),ee=Dt)},reset:function(){F=!1,rt=null,ft=null,gt=null,At=null,Rt=null,qt=null,pt=null,ee=null}}}let o=new e,l=new n,c=new r,u={},d=new WeakMap,f={},g={},_={},m=new WeakMap,b=[],A=null,x=!1,y=null,C=null,D=null,P=null,O=null,I=null,S=null,R=new Kt(0,0,0),z=0,U=!1,W=null,Z=null,H=null,
Y=null,it=null,$=i.getParameter(i.MAX_COMBINED_TEXTURE_IMAGE_UNITS),nt=!1,tt=0,et=i.getParameter(i.VERSION);et.indexOf("WebGL")!==-1?(tt=parseFloat(/^WebGL (\d)/.exec(et)[1]),nt=tt>=1):et.indexOf("OpenGL ES")!==-1&&(tt=parseFloat(/^OpenGL ES (\d)/.exec(et)[1]),nt=tt>=2);let ct=null,yt={},St=i.getParameter(i.SCISSOR_BOX),Bt=i.getParameter(i.VIEWPORT),Q=new ve().fromArray(St),wt=new ve().fromArray(Bt);function Nt(F,rt,ft,gt){let At=new Uint8Array(4),Rt=i.createTexture();i.bindTexture(F,Rt),i.texParameteri(
F,i.TEXTURE_MIN_FILTER,i.NEAREST),i.texParameteri(F,i.TEXTURE_MAG_FILTER,i.NEAREST);for(let qt=0;qt<ft;qt++)F===i.TEXTURE_3D||F===i.TEXTURE_2D_ARRAY?i.texImage3D(rt,0,i.RGBA,1,1,gt,0,i.RGBA,i.UNSIGNED_BYTE,At):i.texImage2D(rt+qt,0,i.RGBA,1,1,0,i.RGBA,i.UNSIGNED_BYTE,At);return Rt}let Vt={};Vt[i.TEXTURE_2D]=Nt(i.TEXTURE_2D,i.TEXTURE_2D,1),Vt[i.TEXTURE_CUBE_MAP]=Nt(i.TEXTURE_CUBE_MAP,i.TEXTURE_CUBE_MAP_POSITIVE_X,6),Vt[i.TEXTURE_2D_ARRAY]=Nt(i.TEXTURE_2D_ARRAY,i.TEXTURE_2D_ARRAY,1,1),Vt[i.TEXTURE_3D]=
Nt(i.TEXTURE_3D,i.TEXTURE_3D,1,1),o.setClear(0,0,0,1),l.setClear(1),c.setClear(0),Ct(i.DEPTH_TEST),l.setFunc(xo),Ae(!1),xn(ff),Ct(i.CULL_FACE),Ee(Dr);function Ct(F){f[F]!==!0&&(i.enable(F),f[F]=!0)}function Qt(F){f[F]!==!1&&(i.disable(F),f[F]=!1)}function Le(F,rt){return F===i.FRAMEBUFFER?_[i.DRAW_FRAMEBUFFER]===rt&&_[i.READ_FRAMEBUFFER]===rt?!1:(i.bindFramebuffer(i.FRAMEBUFFER,rt),_[i.DRAW_FRAMEBUFFER]=rt,_[i.READ_FRAMEBUFFER]=rt,!0):_[F]===rt?!1:(i.bindFramebuffer(F,rt),_[F]=rt,!0)}function Gt(F){
return F===i.FRAMEBUFFER&&(F=i.DRAW_FRAMEBUFFER),_[F]||null}function xe(F,rt){let ft=b,gt=!1;if(F){ft=m.get(rt),ft===void 0&&(ft=[],m.set(rt,ft));let At=F.textures;if(ft.length!==At.length||ft[0]!==i.COLOR_ATTACHMENT0){for(let Rt=0,qt=At.length;Rt<qt;Rt++)ft[Rt]=i.COLOR_ATTACHMENT0+Rt;ft.length=At.length,gt=!0}}else ft[0]!==i.BACK&&(ft[0]=i.BACK,gt=!0);gt&&i.drawBuffers(ft)}function Te(F){return A!==F?(i.useProgram(F),A=F,!0):!1}let le={[Or]:i.FUNC_ADD,[Rg]:i.FUNC_SUBTRACT,[Pg]:i.FUNC_REVERSE_SUBTRACT};
le[Lg]=i.MIN,le[Ig]=i.MAX;let Xe={[Ng]:i.ZERO,[Dg]:i.ONE,[Og]:i.SRC_COLOR,[gf]:i.SRC_ALPHA,[Hg]:i.SRC_ALPHA_SATURATE,[kg]:i.DST_COLOR,[Fg]:i.DST_ALPHA,[Ug]:i.ONE_MINUS_SRC_COLOR,[vf]:i.ONE_MINUS_SRC_ALPHA,[zg]:i.ONE_MINUS_DST_COLOR,[Bg]:i.ONE_MINUS_DST_ALPHA,[Vg]:i.CONSTANT_COLOR,[Gg]:i.ONE_MINUS_CONSTANT_COLOR,[Wg]:i.CONSTANT_ALPHA,[Xg]:i.ONE_MINUS_CONSTANT_ALPHA};function Ee(F,rt,ft,gt,At,Rt,qt,pt,ee,Dt){if(F===Dr){x===!0&&(Qt(i.BLEND),x=!1);return}if(x===!1&&(Ct(i.BLEND),x=!0),F!==Cg){if(F!==
y||Dt!==U){if((C!==Or||O!==Or)&&(i.blendEquation(i.FUNC_ADD),C=Or,O=Or),Dt)switch(F){case Vo:i.blendFuncSeparate(i.ONE,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case pf:i.blendFunc(i.ONE,i.ONE);break;case mf:i.blendFuncSeparate(i.ZERO,i.ONE_MINUS_SRC_COLOR,i.ZERO,i.ONE);break;case _f:i.blendFuncSeparate(i.DST_COLOR,i.ONE_MINUS_SRC_ALPHA,i.ZERO,i.ONE);break;default:Yt("WebGLState: Invalid blending: ",F);break}else switch(F){case Vo:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE_MINUS_SRC_ALPHA,
i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case pf:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE,i.ONE,i.ONE);break;case mf:Yt("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case _f:Yt("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Yt("WebGLState: Invalid blending: ",F);break}D=null,P=null,I=null,S=null,R.set(0,0,0),z=0,y=F,U=Dt}return}At=At||rt,Rt=Rt||ft,qt=qt||gt,(rt!==C||At!==O)&&(i.blendEquationSeparate(le[rt],le[At]),C=rt,O=At),
(ft!==D||gt!==P||Rt!==I||qt!==S)&&(i.blendFuncSeparate(Xe[ft],Xe[gt],Xe[Rt],Xe[qt]),D=ft,P=gt,I=Rt,S=qt),(pt.equals(R)===!1||ee!==z)&&(i.blendColor(pt.r,pt.g,pt.b,ee),R.copy(pt),z=ee),y=F,U=!1}function Ln(F,rt){F.side===ci?Qt(i.CULL_FACE):Ct(i.CULL_FACE);let ft=F.side===Rn;rt&&(ft=!ft),Ae(ft),F.blending===Vo&&F.transparent===!1?Ee(Dr):Ee(F.blending,F.blendEquation,F.blendSrc,F.blendDst,F.blendEquationAlpha,F.blendSrcAlpha,F.blendDstAlpha,F.blendColor,F.blendAlpha,F.premultipliedAlpha),l.setFunc(
F.depthFunc),l.setTest(F.depthTest),l.setMask(F.depthWrite),o.setMask(F.colorWrite);let gt=F.stencilWrite;c.setTest(gt),gt&&(c.setMask(F.stencilWriteMask),c.setFunc(F.stencilFunc,F.stencilRef,F.stencilFuncMask),c.setOp(F.stencilFail,F.stencilZFail,F.stencilZPass)),mn(F.polygonOffset,F.polygonOffsetFactor,F.polygonOffsetUnits),F.alphaToCoverage===!0?Ct(i.SAMPLE_ALPHA_TO_COVERAGE):Qt(i.SAMPLE_ALPHA_TO_COVERAGE)}function Ae(F){W!==F&&(F?i.frontFace(i.CW):i.frontFace(i.CCW),W=F)}function xn(F){F!==Tg?
(Ct(i.CULL_FACE),F!==Z&&(F===ff?i.cullFace(i.BACK):F===Eg?i.cullFace(i.FRONT):i.cullFace(i.FRONT_AND_BACK))):Qt(i.CULL_FACE),Z=F}function Ke(F){F!==H&&(nt&&i.lineWidth(F),H=F)}function mn(F,rt,ft){F?(Ct(i.POLYGON_OFFSET_FILL),(Y!==rt||it!==ft)&&(Y=rt,it=ft,l.getReversed()&&(rt=-rt,ft=-ft),i.polygonOffset(rt,ft))):Qt(i.POLYGON_OFFSET_FILL)}function In(F){F?Ct(i.SCISSOR_TEST):Qt(i.SCISSOR_TEST)}function Nn(F){F===void 0&&(F=i.TEXTURE0+$-1),ct!==F&&(i.activeTexture(F),ct=F)}function V(F,rt,ft){ft===
void 0&&(ct===null?ft=i.TEXTURE0+$-1:ft=ct);let gt=yt[ft];gt===void 0&&(gt={type:void 0,texture:void 0},yt[ft]=gt),(gt.type!==F||gt.texture!==rt)&&(ct!==ft&&(i.activeTexture(ft),ct=ft),i.bindTexture(F,rt||Vt[F]),gt.type=F,gt.texture=rt)}function Sn(){let F=yt[ct];F!==void 0&&F.type!==void 0&&(i.bindTexture(F.type,null),F.type=void 0,F.texture=void 0)}function Ce(){try{i.compressedTexImage2D(...arguments)}catch(F){Yt("WebGLState:",F)}}function Ie(){try{i.compressedTexImage3D(...arguments)}catch(F){
Yt("WebGLState:",F)}}function Tt(){try{i.texSubImage2D(...arguments)}catch(F){Yt("WebGLState:",F)}}function Ge(){try{i.texSubImage3D(...arguments)}catch(F){Yt("WebGLState:",F)}}function Zt(){try{i.compressedTexSubImage2D(...arguments)}catch(F){Yt("WebGLState:",F)}}function Jt(){try{i.compressedTexSubImage3D(...arguments)}catch(F){Yt("WebGLState:",F)}}function N(){try{i.texStorage2D(...arguments)}catch(F){Yt("WebGLState:",F)}}function M(){try{i.texStorage3D(...arguments)}catch(F){Yt("WebGLState:",
F)}}function K(){try{i.texImage2D(...arguments)}catch(F){Yt("WebGLState:",F)}}function dt(){try{i.texImage3D(...arguments)}catch(F){Yt("WebGLState:",F)}}function ht(F){return g[F]!==void 0?g[F]:i.getParameter(F)}function xt(F,rt){g[F]!==rt&&(i.pixelStorei(F,rt),g[F]=rt)}function Et(F){Q.equals(F)===!1&&(i.scissor(F.x,F.y,F.z,F.w),Q.copy(F))}function at(F){wt.equals(F)===!1&&(i.viewport(F.x,F.y,F.z,F.w),wt.copy(F))}function lt(F,rt){let ft=d.get(rt);ft===void 0&&(ft=new WeakMap,d.set(rt,ft));let gt=ft.
get(F);gt===void 0&&(gt=i.getUniformBlockIndex(rt,F.name),i.uniformBlockBinding(rt,gt,gt),ft.set(F,gt))}function bt(F,rt,ft){let At=d.get(rt).get(F);u[At]!==ft&&(i.bindBufferBase(i.UNIFORM_BUFFER,At,ft),u[At]=ft)}function kt(){i.disable(i.BLEND),i.disable(i.CULL_FACE),i.disable(i.DEPTH_TEST),i.disable(i.POLYGON_OFFSET_FILL),i.disable(i.SCISSOR_TEST),i.disable(i.STENCIL_TEST),i.disable(i.SAMPLE_ALPHA_TO_COVERAGE),i.blendEquation(i.FUNC_ADD),i.blendFunc(i.ONE,i.ZERO),i.blendFuncSeparate(i.ONE,i.ZERO,
i.ONE,i.ZERO),i.blendColor(0,0,0,0),i.colorMask(!0,!0,!0,!0),i.clearColor(0,0,0,0),i.depthMask(!0),i.depthFunc(i.LESS),l.setReversed(!1),i.clearDepth(1),i.stencilMask(4294967295),i.stencilFunc(i.ALWAYS,0,4294967295),i.stencilOp(i.KEEP,i.KEEP,i.KEEP),i.clearStencil(0),i.cullFace(i.BACK),i.frontFace(i.CCW),i.polygonOffset(0,0),i.activeTexture(i.TEXTURE0),i.bindFramebuffer(i.FRAMEBUFFER,null),i.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),i.bindFramebuffer(i.READ_FRAMEBUFFER,null),i.useProgram(null),i.
lineWidth(1),i.scissor(0,0,i.canvas.width,i.canvas.height),i.viewport(0,0,i.canvas.width,i.canvas.height),i.pixelStorei(i.PACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,!1),i.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),i.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL),i.pixelStorei(i.PACK_ROW_LENGTH,0),i.pixelStorei(i.PACK_SKIP_PIXELS,0),i.pixelStorei(i.PACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_ROW_LENGTH,0),i.pixelStorei(i.
UNPACK_IMAGE_HEIGHT,0),i.pixelStorei(i.UNPACK_SKIP_PIXELS,0),i.pixelStorei(i.UNPACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_SKIP_IMAGES,0),f={},g={},ct=null,yt={},_={},u={},m=new WeakMap,b=[],A=null,x=!1,y=null,C=null,D=null,P=null,O=null,I=null,S=null,R=new Kt(0,0,0),z=0,U=!1,W=null,Z=null,H=null,Y=null,it=null,Q.set(0,0,i.canvas.width,i.canvas.height),wt.set(0,0,i.canvas.width,i.canvas.height),o.reset(),l.reset(),c.reset()}return{buffers:{color:o,depth:l,stencil:c},enable:Ct,disable:Qt,bindFramebuffer:Le,
getBoundFramebuffer:Gt,drawBuffers:xe,useProgram:Te,setBlending:Ee,setMaterial:Ln,setFlipSided:Ae,setCullFace:xn,setLineWidth:Ke,setPolygonOffset:mn,setScissorTest:In,activeTexture:Nn,bindTexture:V,unbindTexture:Sn,compressedTexImage2D:Ce,compressedTexImage3D:Ie,texImage2D:K,texImage3D:dt,pixelStorei:xt,getParameter:ht,updateUBOMapping:lt,uniformBlockBinding:bt,texStorage2D:N,texStorage3D:M,texSubImage2D:Tt,texSubImage3D:Ge,compressedTexSubImage2D:Zt,compressedTexSubImage3D:Jt,scissor:Et,viewport:at,
reset:kt}}function WT(i,t,e,n,r,o,l){let c=t.has("WEBGL_multisampled_render_to_texture")?t.get("WEBGL_multisampled_render_to_texture"):null,u=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),d=new zt,f=new WeakMap,g=new Set,_,m=new WeakMap,b=new Set,A=new FinalizationRegistry(N=>b.delete(N)),x=!1;try{x=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function y(N,M){return x?new OffscreenCanvas(N,M):Mo("canvas")}function C(N,M,K){let dt=1,ht=Jt(
N);if((ht.width>K||ht.height>K)&&(dt=K/Math.max(ht.width,ht.height)),dt<1)if(typeof HTMLImageElement<"u"&&N instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&N instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&N instanceof ImageBitmap||typeof VideoFrame<"u"&&N instanceof VideoFrame){let xt=Math.floor(dt*ht.width),Et=Math.floor(dt*ht.height);_===void 0&&(_=y(xt,Et));let at=M?y(xt,Et):_;return at.width=xt,at.height=Et,at.getContext("2d").drawImage(N,0,0,xt,Et),Ht("WebGLRenderer: Textu\
re has been resized from ("+ht.width+"x"+ht.height+") to ("+xt+"x"+Et+")."),at}else return"data"in N&&Ht("WebGLRenderer: Image in DataTexture is too big ("+ht.width+"x"+ht.height+")."),N;return N}function D(N){return N.type===Pn&&(t.has("OES_texture_float_linear")===!1||t.has("EXT_color_buffer_float")===!1)?!1:N.generateMipmaps}function P(N){i.generateMipmap(N)}function O(N){return N.isWebGLCubeRenderTarget?i.TEXTURE_CUBE_MAP:N.isWebGL3DRenderTarget?i.TEXTURE_3D:N.isWebGLArrayRenderTarget||N.isCompressedArrayTexture?
i.TEXTURE_2D_ARRAY:i.TEXTURE_2D}function I(N,M,K,dt,ht,xt=!1){if(N!==null){if(i[N]!==void 0)return i[N];Ht("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+N+"'")}let Et;dt&&(Et=t.get("EXT_texture_norm16"),Et||Ht("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let at=M;if(M===i.RED&&(K===i.FLOAT&&(at=i.R32F),K===i.HALF_FLOAT&&(at=i.R16F),K===i.UNSIGNED_BYTE&&(at=i.R8),K===i.UNSIGNED_SHORT&&Et&&(at=Et.R16_EXT),K===i.SHORT&&Et&&(at=Et.R16_SNORM_EXT)),
M===i.RED_INTEGER&&(K===i.UNSIGNED_BYTE&&(at=i.R8UI),K===i.UNSIGNED_SHORT&&(at=i.R16UI),K===i.UNSIGNED_INT&&(at=i.R32UI),K===i.BYTE&&(at=i.R8I),K===i.SHORT&&(at=i.R16I),K===i.INT&&(at=i.R32I)),M===i.RG&&(K===i.FLOAT&&(at=i.RG32F),K===i.HALF_FLOAT&&(at=i.RG16F),K===i.UNSIGNED_BYTE&&(at=i.RG8),K===i.UNSIGNED_SHORT&&Et&&(at=Et.RG16_EXT),K===i.SHORT&&Et&&(at=Et.RG16_SNORM_EXT)),M===i.RG_INTEGER&&(K===i.UNSIGNED_BYTE&&(at=i.RG8UI),K===i.UNSIGNED_SHORT&&(at=i.RG16UI),K===i.UNSIGNED_INT&&(at=i.RG32UI),
K===i.BYTE&&(at=i.RG8I),K===i.SHORT&&(at=i.RG16I),K===i.INT&&(at=i.RG32I)),M===i.RGB_INTEGER&&(K===i.UNSIGNED_BYTE&&(at=i.RGB8UI),K===i.UNSIGNED_SHORT&&(at=i.RGB16UI),K===i.UNSIGNED_INT&&(at=i.RGB32UI),K===i.BYTE&&(at=i.RGB8I),K===i.SHORT&&(at=i.RGB16I),K===i.INT&&(at=i.RGB32I)),M===i.RGBA_INTEGER&&(K===i.UNSIGNED_BYTE&&(at=i.RGBA8UI),K===i.UNSIGNED_SHORT&&(at=i.RGBA16UI),K===i.UNSIGNED_INT&&(at=i.RGBA32UI),K===i.BYTE&&(at=i.RGBA8I),K===i.SHORT&&(at=i.RGBA16I),K===i.INT&&(at=i.RGBA32I)),M===i.RGB&&
(K===i.UNSIGNED_SHORT&&Et&&(at=Et.RGB16_EXT),K===i.SHORT&&Et&&(at=Et.RGB16_SNORM_EXT),K===i.UNSIGNED_INT_5_9_9_9_REV&&(at=i.RGB9_E5),K===i.UNSIGNED_INT_10F_11F_11F_REV&&(at=i.R11F_G11F_B10F)),M===i.RGBA){let lt=xt?ka:ce.getTransfer(ht);K===i.FLOAT&&(at=i.RGBA32F),K===i.HALF_FLOAT&&(at=i.RGBA16F),K===i.UNSIGNED_BYTE&&(at=lt===be?i.SRGB8_ALPHA8:i.RGBA8),K===i.UNSIGNED_SHORT&&Et&&(at=Et.RGBA16_EXT),K===i.SHORT&&Et&&(at=Et.RGBA16_SNORM_EXT),K===i.UNSIGNED_SHORT_4_4_4_4&&(at=i.RGBA4),K===i.UNSIGNED_SHORT_5_5_5_1&&
(at=i.RGB5_A1)}return(at===i.R16F||at===i.R32F||at===i.RG16F||at===i.RG32F||at===i.RGBA16F||at===i.RGBA32F)&&t.get("EXT_color_buffer_float"),at}function S(N,M){let K;return N?M===null||M===Mi||M===Ur?K=i.DEPTH24_STENCIL8:M===Pn?K=i.DEPTH32F_STENCIL8:M===Wo&&(K=i.DEPTH24_STENCIL8,Ht("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):M===null||M===Mi||M===Ur?K=i.DEPTH_COMPONENT24:M===Pn?K=i.DEPTH_COMPONENT32F:M===Wo&&(K=i.DEPTH_COMPONENT16),K}function R(N,M){
return D(N)===!0||N.isFramebufferTexture&&N.minFilter!==Oe&&N.minFilter!==sn?Math.log2(Math.max(M.width,M.height))+1:N.mipmaps.length>0?N.mipmaps.length:N.isCompressedTexture&&Array.isArray(N.image)?M.mipmaps.length:1}function z(N){let M=new WeakRef(N);n.get(N).__ref=M,b.add(M),A.register(N,M,M)}function U(N){let M=n.get(N).__ref;M!==void 0&&(b.delete(M),A.unregister(M))}function W(N){H(N.target)}function Z(N){Y(N.target)}function H(N){N.removeEventListener("dispose",W),U(N),$(N),N.isVideoTexture&&
f.delete(N),N.isHTMLTexture&&g.delete(N)}function Y(N){N.removeEventListener("dispose",Z),U(N),tt(N)}function it(){for(let N of b){let M=N.deref();M!==void 0&&(M.isRenderTarget===!0?Y(M):H(M))}b.clear(),g.clear()}function $(N){let M=n.get(N);if(M.__webglInit===void 0)return;let K=N.source,dt=m.get(K);if(dt){let ht=dt[M.__cacheKey];ht.usedTimes--,ht.usedTimes===0&&nt(N),Object.keys(dt).length===0&&m.delete(K)}n.remove(N)}function nt(N){let M=n.get(N);i.deleteTexture(M.__webglTexture);let K=N.source,
dt=m.get(K);delete dt[M.__cacheKey],l.memory.textures--}function tt(N){let M=n.get(N);M.__depthDisposeCallback&&M.__depthDisposeCallback();let K=N.depthTexture;if(K&&K.renderTarget===N&&H(K),N.isWebGLCubeRenderTarget)for(let ht=0;ht<6;ht++){if(Array.isArray(M.__webglFramebuffer[ht]))for(let xt=0;xt<M.__webglFramebuffer[ht].length;xt++)i.deleteFramebuffer(M.__webglFramebuffer[ht][xt]);else i.deleteFramebuffer(M.__webglFramebuffer[ht]);M.__webglDepthbuffer&&i.deleteRenderbuffer(M.__webglDepthbuffer[ht])}else{
if(Array.isArray(M.__webglFramebuffer))for(let ht=0;ht<M.__webglFramebuffer.length;ht++)i.deleteFramebuffer(M.__webglFramebuffer[ht]);else i.deleteFramebuffer(M.__webglFramebuffer);if(M.__webglDepthbuffer&&i.deleteRenderbuffer(M.__webglDepthbuffer),M.__webglMultisampledFramebuffer&&i.deleteFramebuffer(M.__webglMultisampledFramebuffer),M.__webglColorRenderbuffer)for(let ht=0;ht<M.__webglColorRenderbuffer.length;ht++)M.__webglColorRenderbuffer[ht]&&i.deleteRenderbuffer(M.__webglColorRenderbuffer[ht]);
M.__webglDepthRenderbuffer&&i.deleteRenderbuffer(M.__webglDepthRenderbuffer)}let dt=N.textures;for(let ht=0,xt=dt.length;ht<xt;ht++){let Et=n.get(dt[ht]);Et.__webglTexture&&(i.deleteTexture(Et.__webglTexture),l.memory.textures--),n.remove(dt[ht])}n.remove(N)}let et=0;function ct(){et=0}function yt(){return et}function St(N){et=N}function Bt(){let N=et;return N>=r.maxTextures&&Ht("WebGLTextures: Trying to use "+(N+1)+" texture units while this GPU supports only "+r.maxTextures),et+=1,N}function Q(N){
let M=[];return M.push(N.wrapS),M.push(N.wrapT),M.push(N.wrapR||0),M.push(N.magFilter),M.push(N.minFilter),M.push(N.anisotropy),M.push(N.internalFormat),M.push(N.format),M.push(N.type),M.push(N.generateMipmaps),M.push(N.mipmapsAutoUpdate),M.push(N.premultiplyAlpha),M.push(N.flipY),M.push(N.unpackAlignment),M.push(N.colorSpace),M.join()}function wt(N,M){let K=n.get(N);if(N.isVideoTexture&&Ge(N),N.isRenderTargetTexture===!1&&N.isExternalTexture!==!0&&N.version>0&&K.__version!==N.version){let dt=N.
image;if(dt===null)Ht("WebGLRenderer: Texture marked for update but no image data found.");else if(dt.complete===!1)Ht("WebGLRenderer: Texture marked for update but image is incomplete");else{Ee(K,N,M);return}}else N.isExternalTexture&&(K.__webglTexture=N.sourceTexture?N.sourceTexture:null);e.bindTexture(i.TEXTURE_2D,K.__webglTexture,i.TEXTURE0+M)}function Nt(N,M){let K=n.get(N);if(N.isRenderTargetTexture===!1&&N.version>0&&K.__version!==N.version){Ee(K,N,M);return}else N.isExternalTexture&&(K.__webglTexture=
N.sourceTexture?N.sourceTexture:null);e.bindTexture(i.TEXTURE_2D_ARRAY,K.__webglTexture,i.TEXTURE0+M)}function Vt(N,M){let K=n.get(N);if(N.isRenderTargetTexture===!1&&N.version>0&&K.__version!==N.version){Ee(K,N,M);return}e.bindTexture(i.TEXTURE_3D,K.__webglTexture,i.TEXTURE0+M)}function Ct(N,M){let K=n.get(N);if(N.version>0&&K.__version!==N.version){Ln(K,N,M);return}e.bindTexture(i.TEXTURE_CUBE_MAP,K.__webglTexture,i.TEXTURE0+M)}let Qt={[Gs]:i.REPEAT,[ri]:i.CLAMP_TO_EDGE,[So]:i.MIRRORED_REPEAT},
Le={[Oe]:i.NEAREST,[Go]:i.NEAREST_MIPMAP_NEAREST,[fl]:i.NEAREST_MIPMAP_LINEAR,[sn]:i.LINEAR,[Rh]:i.LINEAR_MIPMAP_NEAREST,[Gi]:i.LINEAR_MIPMAP_LINEAR},Gt={[Qg]:i.NEVER,[Ff]:i.ALWAYS,[tv]:i.LESS,[Of]:i.LEQUAL,[ev]:i.EQUAL,[Uf]:i.GEQUAL,[nv]:i.GREATER,[iv]:i.NOTEQUAL};function xe(N,M){let K=M.magFilter,dt=M.minFilter;if(M.type===Pn&&M.format!==Ui&&M.format!==Wi&&t.has("OES_texture_float_linear")===!1&&((K!==Oe||dt!==Oe&&dt!==Go)&&ai("WebGLRenderer: Unable to use linear filtering with floating point\
 textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),K=Oe,dt=dt!==Oe&&dt!==sn&&M.mipmaps.length>0?Go:Oe),i.texParameteri(N,i.TEXTURE_WRAP_S,Qt[M.wrapS]),i.texParameteri(N,i.TEXTURE_WRAP_T,Qt[M.wrapT]),(N===i.TEXTURE_3D||N===i.TEXTURE_2D_ARRAY)&&i.texParameteri(N,i.TEXTURE_WRAP_R,Qt[M.wrapR]),i.texParameteri(N,i.TEXTURE_MAG_FILTER,Le[K]),i.texParameteri(N,i.TEXTURE_MIN_FILTER,Le[dt]),M.compareFunction&&(i.texParameteri(N,i.TEXTURE_COMPARE_MODE,i.COMPARE_REF_TO_TEXTURE),
i.texParameteri(N,i.TEXTURE_COMPARE_FUNC,Gt[M.compareFunction])),t.has("EXT_texture_filter_anisotropic")===!0){if(M.magFilter===Oe||M.minFilter!==fl&&M.minFilter!==Gi||M.type===Pn&&t.has("OES_texture_float_linear")===!1)return;if(M.anisotropy>1||n.get(M).__currentAnisotropy){let ht=t.get("EXT_texture_filter_anisotropic");i.texParameterf(N,ht.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(M.anisotropy,r.getMaxAnisotropy())),n.get(M).__currentAnisotropy=M.anisotropy}}}function Te(N,M){let K=!1;N.__webglInit===
void 0&&(N.__webglInit=!0,M.addEventListener("dispose",W),z(M));let dt=M.source,ht=m.get(dt);ht===void 0&&(ht={},m.set(dt,ht));let xt=Q(M);if(xt!==N.__cacheKey){ht[xt]===void 0&&(ht[xt]={texture:i.createTexture(),usedTimes:0},l.memory.textures++,K=!0),ht[xt].usedTimes++;let Et=ht[N.__cacheKey];Et!==void 0&&(ht[N.__cacheKey].usedTimes--,Et.usedTimes===0&&nt(M)),N.__cacheKey=xt,N.__webglTexture=ht[xt].texture}return K}function le(N,M,K){return Math.floor(Math.floor(N/K)/M)}function Xe(N,M,K,dt){let xt=N.
updateRanges;if(xt.length===0)e.texSubImage2D(i.TEXTURE_2D,0,0,0,M.width,M.height,K,dt,M.data);else{xt.sort((kt,F)=>kt.start-F.start);let Et=0;for(let kt=1;kt<xt.length;kt++){let F=xt[Et],rt=xt[kt],ft=F.start+F.count,gt=le(rt.start,M.width,4),At=le(F.start,M.width,4);rt.start<=ft+1&&gt===At&&le(rt.start+rt.count-1,M.width,4)===gt?F.count=Math.max(F.count,rt.start+rt.count-F.start):(++Et,xt[Et]=rt)}xt.length=Et+1;let at=e.getParameter(i.UNPACK_ROW_LENGTH),lt=e.getParameter(i.UNPACK_SKIP_PIXELS),bt=e.
getParameter(i.UNPACK_SKIP_ROWS);e.pixelStorei(i.UNPACK_ROW_LENGTH,M.width);for(let kt=0,F=xt.length;kt<F;kt++){let rt=xt[kt],ft=Math.floor(rt.start/4),gt=Math.ceil(rt.count/4),At=ft%M.width,Rt=Math.floor(ft/M.width),qt=gt,pt=1;e.pixelStorei(i.UNPACK_SKIP_PIXELS,At),e.pixelStorei(i.UNPACK_SKIP_ROWS,Rt),e.texSubImage2D(i.TEXTURE_2D,0,At,Rt,qt,pt,K,dt,M.data)}N.clearUpdateRanges(),e.pixelStorei(i.UNPACK_ROW_LENGTH,at),e.pixelStorei(i.UNPACK_SKIP_PIXELS,lt),e.pixelStorei(i.UNPACK_SKIP_ROWS,bt)}}function Ee(N,M,K){
let dt=i.TEXTURE_2D;(M.isDataArrayTexture||M.isCompressedArrayTexture)&&(dt=i.TEXTURE_2D_ARRAY),M.isData3DTexture&&(dt=i.TEXTURE_3D);let ht=Te(N,M),xt=M.source;e.bindTexture(dt,N.__webglTexture,i.TEXTURE0+K);let Et=n.get(xt);if(xt.version!==Et.__version||ht===!0){if(e.activeTexture(i.TEXTURE0+K),(typeof ImageBitmap<"u"&&M.image instanceof ImageBitmap)===!1){let pt=ce.getPrimaries(ce.workingColorSpace),ee=M.colorSpace===Ms?null:ce.getPrimaries(M.colorSpace),Dt=M.colorSpace===Ms||pt===ee?i.NONE:i.
BROWSER_DEFAULT_WEBGL;e.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,M.flipY),e.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,M.premultiplyAlpha),e.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Dt)}e.pixelStorei(i.UNPACK_ALIGNMENT,M.unpackAlignment);let lt=C(M.image,!1,r.maxTextureSize);lt=Zt(M,lt);let bt=o.convert(M.format,M.colorSpace),kt=o.convert(M.type),F=I(M.internalFormat,bt,kt,M.normalized,M.colorSpace,M.isVideoTexture);xe(dt,M);let rt,ft=M.mipmaps,gt=M.isVideoTexture!==!0,At=Et.__version===void 0||
ht===!0,Rt=xt.dataReady,qt=R(M,lt);if(M.isDepthTexture)F=S(M.format===Wi,M.type),At&&(gt?e.texStorage2D(i.TEXTURE_2D,1,F,lt.width,lt.height):e.texImage2D(i.TEXTURE_2D,0,F,lt.width,lt.height,0,bt,kt,null));else if(M.isDataTexture)if(ft.length>0){gt&&At&&e.texStorage2D(i.TEXTURE_2D,qt,F,ft[0].width,ft[0].height);for(let pt=0,ee=ft.length;pt<ee;pt++)rt=ft[pt],gt?Rt&&e.texSubImage2D(i.TEXTURE_2D,pt,0,0,rt.width,rt.height,bt,kt,rt.data):e.texImage2D(i.TEXTURE_2D,pt,F,rt.width,rt.height,0,bt,kt,rt.data);
M.generateMipmaps=!1}else gt?(At&&e.texStorage2D(i.TEXTURE_2D,qt,F,lt.width,lt.height),Rt&&Xe(M,lt,bt,kt)):e.texImage2D(i.TEXTURE_2D,0,F,lt.width,lt.height,0,bt,kt,lt.data);else if(M.isCompressedTexture)if(M.isCompressedArrayTexture){gt&&At&&e.texStorage3D(i.TEXTURE_2D_ARRAY,qt,F,ft[0].width,ft[0].height,lt.depth);for(let pt=0,ee=ft.length;pt<ee;pt++)if(rt=ft[pt],M.format!==hi)if(bt!==null)if(gt){if(Rt)if(M.layerUpdates.size>0){let Dt=Zf(rt.width,rt.height,M.format,M.type);for(let ot of M.layerUpdates){
let ne=rt.data.subarray(ot*Dt/rt.data.BYTES_PER_ELEMENT,(ot+1)*Dt/rt.data.BYTES_PER_ELEMENT);e.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,pt,0,0,ot,rt.width,rt.height,1,bt,ne)}}else e.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,pt,0,0,0,rt.width,rt.height,lt.depth,bt,rt.data)}else e.compressedTexImage3D(i.TEXTURE_2D_ARRAY,pt,F,rt.width,rt.height,lt.depth,0,rt.data,0,0);else Ht("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else gt?Rt&&e.texSubImage3D(i.
TEXTURE_2D_ARRAY,pt,0,0,0,rt.width,rt.height,lt.depth,bt,kt,rt.data):e.texImage3D(i.TEXTURE_2D_ARRAY,pt,F,rt.width,rt.height,lt.depth,0,bt,kt,rt.data);M.layerUpdates.size>0&&M.clearLayerUpdates()}else{gt&&At&&e.texStorage2D(i.TEXTURE_2D,qt,F,ft[0].width,ft[0].height);for(let pt=0,ee=ft.length;pt<ee;pt++)rt=ft[pt],M.format!==hi?bt!==null?gt?Rt&&e.compressedTexSubImage2D(i.TEXTURE_2D,pt,0,0,rt.width,rt.height,bt,rt.data):e.compressedTexImage2D(i.TEXTURE_2D,pt,F,rt.width,rt.height,0,rt.data):Ht("We\
bGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):gt?Rt&&e.texSubImage2D(i.TEXTURE_2D,pt,0,0,rt.width,rt.height,bt,kt,rt.data):e.texImage2D(i.TEXTURE_2D,pt,F,rt.width,rt.height,0,bt,kt,rt.data)}else if(M.isDataArrayTexture)if(gt){if(At&&e.texStorage3D(i.TEXTURE_2D_ARRAY,qt,F,lt.width,lt.height,lt.depth),Rt)if(M.layerUpdates.size>0){let pt=Zf(lt.width,lt.height,M.format,M.type);for(let ee of M.layerUpdates){let Dt=lt.data.subarray(ee*pt/lt.data.BYTES_PER_ELEMENT,
(ee+1)*pt/lt.data.BYTES_PER_ELEMENT);e.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,ee,lt.width,lt.height,1,bt,kt,Dt)}M.clearLayerUpdates()}else e.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,0,lt.width,lt.height,lt.depth,bt,kt,lt.data)}else e.texImage3D(i.TEXTURE_2D_ARRAY,0,F,lt.width,lt.height,lt.depth,0,bt,kt,lt.data);else if(M.isData3DTexture)gt?(At&&e.texStorage3D(i.TEXTURE_3D,qt,F,lt.width,lt.height,lt.depth),Rt&&e.texSubImage3D(i.TEXTURE_3D,0,0,0,0,lt.width,lt.height,lt.depth,bt,kt,lt.data)):e.texImage3D(
i.TEXTURE_3D,0,F,lt.width,lt.height,lt.depth,0,bt,kt,lt.data);else if(M.isFramebufferTexture){if(At)if(gt)e.texStorage2D(i.TEXTURE_2D,qt,F,lt.width,lt.height);else{let pt=lt.width,ee=lt.height;for(let Dt=0;Dt<qt;Dt++)e.texImage2D(i.TEXTURE_2D,Dt,F,pt,ee,0,bt,kt,null),pt>>=1,ee>>=1}}else if(M.isHTMLTexture){if(typeof i.texElementSubImage2D=="function"){let pt=i.canvas;if(pt.getAttribute("content")!=="drawable"&&pt.setAttribute("content","drawable"),lt.hasAttribute("drawable")||lt.setAttribute("dr\
awable",""),lt.parentNode!==pt){pt.appendChild(lt),g.add(M),pt.onpaint=ne=>{let ze=ne.changedElements;for(let Dn of g)ze.includes(Dn.image)&&(Dn.needsUpdate=!0)},pt.requestPaint();return}let ee;try{ee=pt.getElementImageDefaultSize(lt)}catch(ne){if(ne.name!=="InvalidStateError")throw ne;pt.requestPaint();return}let Dt=Math.ceil(ee.width),ot=Math.ceil(ee.height);if(Dt===0||ot===0)return;(At||N.__width!==Dt||N.__height!==ot)&&(e.texImage2D(i.TEXTURE_2D,0,i.RGBA8,Dt,ot,0,i.RGBA,i.UNSIGNED_BYTE,null),
N.__width=Dt,N.__height=ot),i.texElementSubImage2D(i.TEXTURE_2D,0,0,0,lt,{width:Dt,height:ot}),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,i.LINEAR),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE)}}else if(ft.length>0){if(gt&&At){let pt=Jt(ft[0]);e.texStorage2D(i.TEXTURE_2D,qt,F,pt.width,pt.height)}for(let pt=0,ee=ft.length;pt<ee;pt++)rt=ft[pt],gt?Rt&&e.texSubImage2D(i.TEXTURE_2D,pt,0,0,bt,kt,rt):e.texImage2D(i.TEXTURE_2D,
pt,F,bt,kt,rt);M.generateMipmaps=!1}else if(gt){if(At){let pt=Jt(lt);e.texStorage2D(i.TEXTURE_2D,qt,F,pt.width,pt.height)}Rt&&e.texSubImage2D(i.TEXTURE_2D,0,0,0,bt,kt,lt)}else e.texImage2D(i.TEXTURE_2D,0,F,bt,kt,lt);D(M)&&M.mipmapsAutoUpdate===!0&&P(dt),Et.__version=xt.version,M.onUpdate&&M.onUpdate(M)}N.__version=M.version}function Ln(N,M,K){if(M.image.length!==6)return;let dt=Te(N,M),ht=M.source;e.bindTexture(i.TEXTURE_CUBE_MAP,N.__webglTexture,i.TEXTURE0+K);let xt=n.get(ht);if(ht.version!==xt.
__version||dt===!0){e.activeTexture(i.TEXTURE0+K);let Et=ce.getPrimaries(ce.workingColorSpace),at=M.colorSpace===Ms?null:ce.getPrimaries(M.colorSpace),lt=M.colorSpace===Ms||Et===at?i.NONE:i.BROWSER_DEFAULT_WEBGL;e.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,M.flipY),e.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,M.premultiplyAlpha),e.pixelStorei(i.UNPACK_ALIGNMENT,M.unpackAlignment),e.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,lt);let bt=M.isCompressedTexture||M.image[0].isCompressedTexture,kt=M.image[0]&&
M.image[0].isDataTexture,F=[];for(let ot=0;ot<6;ot++)!bt&&!kt?F[ot]=C(M.image[ot],!0,r.maxCubemapSize):F[ot]=kt?M.image[ot].image:M.image[ot],F[ot]=Zt(M,F[ot]);let rt=F[0],ft=o.convert(M.format,M.colorSpace),gt=o.convert(M.type),At=I(M.internalFormat,ft,gt,M.normalized,M.colorSpace),Rt=M.isVideoTexture!==!0,qt=xt.__version===void 0||dt===!0,pt=ht.dataReady,ee=R(M,rt);xe(i.TEXTURE_CUBE_MAP,M);let Dt;if(M.isDepthTexture){if(At=S(M.format===Wi,M.type),qt)if(Rt)e.texStorage2D(i.TEXTURE_CUBE_MAP,1,At,
rt.width,rt.height);else for(let ot=0;ot<6;ot++)e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ot,0,At,rt.width,rt.height,0,ft,gt,null)}else if(bt){Rt&&qt&&e.texStorage2D(i.TEXTURE_CUBE_MAP,ee,At,rt.width,rt.height);for(let ot=0;ot<6;ot++){Dt=F[ot].mipmaps;for(let ne=0;ne<Dt.length;ne++){let ze=Dt[ne];M.format!==hi?ft!==null?Rt?pt&&e.compressedTexSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ot,ne,0,0,ze.width,ze.height,ft,ze.data):e.compressedTexImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ot,ne,At,ze.width,ze.
height,0,ze.data):Ht("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):Rt?pt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ot,ne,0,0,ze.width,ze.height,ft,gt,ze.data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ot,ne,At,ze.width,ze.height,0,ft,gt,ze.data)}}}else{if(Dt=M.mipmaps,Rt&&qt){Dt.length>0&&ee++;let ot=Jt(F[0]);e.texStorage2D(i.TEXTURE_CUBE_MAP,ee,At,ot.width,ot.height)}for(let ot=0;ot<6;ot++)if(kt){Rt?pt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+
ot,0,0,0,F[ot].width,F[ot].height,ft,gt,F[ot].data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ot,0,At,F[ot].width,F[ot].height,0,ft,gt,F[ot].data);for(let ne=0;ne<Dt.length;ne++){let Dn=Dt[ne].image[ot].image;Rt?pt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ot,ne+1,0,0,Dn.width,Dn.height,ft,gt,Dn.data):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ot,ne+1,At,Dn.width,Dn.height,0,ft,gt,Dn.data)}}else{Rt?pt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ot,0,0,0,ft,gt,F[ot]):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+
ot,0,At,ft,gt,F[ot]);for(let ne=0;ne<Dt.length;ne++){let ze=Dt[ne];Rt?pt&&e.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ot,ne+1,0,0,ft,gt,ze.image[ot]):e.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ot,ne+1,At,ft,gt,ze.image[ot])}}}D(M)&&M.mipmapsAutoUpdate===!0&&P(i.TEXTURE_CUBE_MAP),xt.__version=ht.version,M.onUpdate&&M.onUpdate(M)}N.__version=M.version}function Ae(N,M,K,dt,ht,xt){let Et=o.convert(K.format,K.colorSpace),at=o.convert(K.type),lt=I(K.internalFormat,Et,at,K.normalized,K.colorSpace),bt=n.
get(M),kt=n.get(K);if(kt.__renderTarget=M,!bt.__hasExternalTextures){let F=Math.max(1,M.width>>xt),rt=Math.max(1,M.height>>xt);ht===i.TEXTURE_3D||ht===i.TEXTURE_2D_ARRAY?e.texImage3D(ht,xt,lt,F,rt,M.depth,0,Et,at,null):e.texImage2D(ht,xt,lt,F,rt,0,Et,at,null)}e.bindFramebuffer(i.FRAMEBUFFER,N),Tt(M)?c.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,dt,ht,kt.__webglTexture,0,Ie(M)):(ht===i.TEXTURE_2D||ht>=i.TEXTURE_CUBE_MAP_POSITIVE_X&&ht<=i.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&i.framebufferTexture2D(i.
FRAMEBUFFER,dt,ht,kt.__webglTexture,xt),e.bindFramebuffer(i.FRAMEBUFFER,null)}function xn(N,M,K){if(i.bindRenderbuffer(i.RENDERBUFFER,N),M.depthBuffer){let dt=M.depthTexture,ht=dt&&dt.isDepthTexture?dt.type:null,xt=S(M.stencilBuffer,ht),Et=M.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;Tt(M)?c.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,Ie(M),xt,M.width,M.height):K?i.renderbufferStorageMultisample(i.RENDERBUFFER,Ie(M),xt,M.width,M.height):i.renderbufferStorage(i.RENDERBUFFER,
xt,M.width,M.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,Et,i.RENDERBUFFER,N)}else{let dt=M.textures;for(let ht=0;ht<dt.length;ht++){let xt=dt[ht],Et=o.convert(xt.format,xt.colorSpace),at=o.convert(xt.type),lt=I(xt.internalFormat,Et,at,xt.normalized,xt.colorSpace);Tt(M)?c.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,Ie(M),lt,M.width,M.height):K?i.renderbufferStorageMultisample(i.RENDERBUFFER,Ie(M),lt,M.width,M.height):i.renderbufferStorage(i.RENDERBUFFER,lt,M.width,M.height)}}i.bindRenderbuffer(
i.RENDERBUFFER,null)}function Ke(N,M,K){let dt=M.isWebGLCubeRenderTarget===!0;if(e.bindFramebuffer(i.FRAMEBUFFER,N),!(M.depthTexture&&M.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let ht=n.get(M.depthTexture);ht.__renderTarget=M;let xt=dt?M.depthTexture.image[0]:M.depthTexture.image;(!ht.__webglTexture||xt.width!==M.width||xt.height!==M.height)&&(xt.width=M.width,xt.height=M.height,M.depthTexture.needsUpdate=
!0),dt?Ct(M.depthTexture,0):wt(M.depthTexture,0);let Et=ht.__webglTexture,at=Ie(M),lt=dt?i.TEXTURE_CUBE_MAP_POSITIVE_X+K:i.TEXTURE_2D,bt=M.depthTexture.format===Wi?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;if(M.depthTexture.format===Ui)Tt(M)?c.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,bt,lt,Et,0,at):i.framebufferTexture2D(i.FRAMEBUFFER,bt,lt,Et,0);else if(M.depthTexture.format===Wi)Tt(M)?c.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,bt,lt,Et,0,at):i.framebufferTexture2D(i.FRAMEBUFFER,
bt,lt,Et,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function mn(N){let M=n.get(N),K=N.isWebGLCubeRenderTarget===!0;if(M.__boundDepthTexture!==N.depthTexture){let dt=N.depthTexture;if(M.__depthDisposeCallback&&M.__depthDisposeCallback(),dt){let ht=()=>{delete M.__boundDepthTexture,delete M.__depthDisposeCallback,dt.removeEventListener("dispose",ht)};dt.addEventListener("dispose",ht),M.__depthDisposeCallback=ht}M.__boundDepthTexture=dt}if(N.depthTexture&&!M.__autoAllocateDepthBuffer)
if(K)for(let dt=0;dt<6;dt++)Ke(M.__webglFramebuffer[dt],N,dt);else N.texture.mipmaps.length>0?Ke(M.__webglFramebuffer[0],N,0):Ke(M.__webglFramebuffer,N,0);else if(K){M.__webglDepthbuffer=[];for(let dt=0;dt<6;dt++)if(e.bindFramebuffer(i.FRAMEBUFFER,M.__webglFramebuffer[dt]),M.__webglDepthbuffer[dt]===void 0)M.__webglDepthbuffer[dt]=i.createRenderbuffer(),xn(M.__webglDepthbuffer[dt],N,!1);else{let ht=N.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,xt=M.__webglDepthbuffer[dt];i.bindRenderbuffer(
i.RENDERBUFFER,xt),i.framebufferRenderbuffer(i.FRAMEBUFFER,ht,i.RENDERBUFFER,xt)}}else if(N.texture.mipmaps.length>0?e.bindFramebuffer(i.FRAMEBUFFER,M.__webglFramebuffer[0]):e.bindFramebuffer(i.FRAMEBUFFER,M.__webglFramebuffer),M.__webglDepthbuffer===void 0)M.__webglDepthbuffer=i.createRenderbuffer(),xn(M.__webglDepthbuffer,N,!1);else{let ht=N.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,xt=M.__webglDepthbuffer;i.bindRenderbuffer(i.RENDERBUFFER,xt),i.framebufferRenderbuffer(i.FRAMEBUFFER,
ht,i.RENDERBUFFER,xt)}e.bindFramebuffer(i.FRAMEBUFFER,null)}function In(N,M,K){let dt=n.get(N);M!==void 0&&Ae(dt.__webglFramebuffer,N,N.texture,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,0),K!==void 0&&mn(N)}function Nn(N){let M=N.texture,K=n.get(N),dt=n.get(M);N.addEventListener("dispose",Z),z(N);let ht=N.textures,xt=N.isWebGLCubeRenderTarget===!0,Et=ht.length>1;if(Et||(dt.__webglTexture===void 0&&(dt.__webglTexture=i.createTexture()),dt.__version=M.version,l.memory.textures++),xt){K.__webglFramebuffer=[];
for(let at=0;at<6;at++)if(M.mipmaps.length>0){K.__webglFramebuffer[at]=[];for(let lt=0;lt<M.mipmaps.length;lt++)K.__webglFramebuffer[at][lt]=i.createFramebuffer()}else K.__webglFramebuffer[at]=i.createFramebuffer()}else{if(M.mipmaps.length>0){K.__webglFramebuffer=[];for(let at=0;at<M.mipmaps.length;at++)K.__webglFramebuffer[at]=i.createFramebuffer()}else K.__webglFramebuffer=i.createFramebuffer();if(Et)for(let at=0,lt=ht.length;at<lt;at++){let bt=n.get(ht[at]);bt.__webglTexture===void 0&&(bt.__webglTexture=
i.createTexture(),l.memory.textures++)}if(N.samples>0&&Tt(N)===!1){K.__webglMultisampledFramebuffer=i.createFramebuffer(),K.__webglColorRenderbuffer=[],e.bindFramebuffer(i.FRAMEBUFFER,K.__webglMultisampledFramebuffer);for(let at=0;at<ht.length;at++){let lt=ht[at];K.__webglColorRenderbuffer[at]=i.createRenderbuffer(),i.bindRenderbuffer(i.RENDERBUFFER,K.__webglColorRenderbuffer[at]);let bt=o.convert(lt.format,lt.colorSpace),kt=o.convert(lt.type),F=I(lt.internalFormat,bt,kt,lt.normalized,lt.colorSpace,
N.isXRRenderTarget===!0),rt=Ie(N);i.renderbufferStorageMultisample(i.RENDERBUFFER,rt,F,N.width,N.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+at,i.RENDERBUFFER,K.__webglColorRenderbuffer[at])}i.bindRenderbuffer(i.RENDERBUFFER,null),N.depthBuffer&&(K.__webglDepthRenderbuffer=i.createRenderbuffer(),xn(K.__webglDepthRenderbuffer,N,!0)),e.bindFramebuffer(i.FRAMEBUFFER,null)}}if(xt){e.bindTexture(i.TEXTURE_CUBE_MAP,dt.__webglTexture),xe(i.TEXTURE_CUBE_MAP,M);for(let at=0;at<6;at++)
if(M.mipmaps.length>0)for(let lt=0;lt<M.mipmaps.length;lt++)Ae(K.__webglFramebuffer[at][lt],N,M,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+at,lt);else Ae(K.__webglFramebuffer[at],N,M,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+at,0);D(M)?P(i.TEXTURE_CUBE_MAP):M.mipmaps.length>0&&i.texParameteri(i.TEXTURE_CUBE_MAP,i.TEXTURE_MAX_LEVEL,M.mipmaps.length-1),e.unbindTexture()}else if(Et){for(let at=0,lt=ht.length;at<lt;at++){let bt=ht[at],kt=n.get(bt),F=i.TEXTURE_2D;(N.isWebGL3DRenderTarget||
N.isWebGLArrayRenderTarget)&&(F=N.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),e.bindTexture(F,kt.__webglTexture),xe(F,bt),Ae(K.__webglFramebuffer,N,bt,i.COLOR_ATTACHMENT0+at,F,0),D(bt)&&P(F)}e.unbindTexture()}else{let at=i.TEXTURE_2D;if((N.isWebGL3DRenderTarget||N.isWebGLArrayRenderTarget)&&(at=N.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),e.bindTexture(at,dt.__webglTexture),xe(at,M),M.mipmaps.length>0)for(let lt=0;lt<M.mipmaps.length;lt++)Ae(K.__webglFramebuffer[lt],N,M,i.
COLOR_ATTACHMENT0,at,lt);else Ae(K.__webglFramebuffer,N,M,i.COLOR_ATTACHMENT0,at,0);D(M)?P(at):M.mipmaps.length>0&&i.texParameteri(at,i.TEXTURE_MAX_LEVEL,M.mipmaps.length-1),e.unbindTexture()}N.depthBuffer&&mn(N)}function V(N){let M=N.textures;for(let K=0,dt=M.length;K<dt;K++){let ht=M[K];if(D(ht)&&ht.mipmapsAutoUpdate===!0){let xt=O(N),Et=n.get(ht).__webglTexture;e.bindTexture(xt,Et),P(xt),e.unbindTexture()}}}let Sn=[];function Ce(N){if(N.samples>0){if(Tt(N)===!1){let M=N.textures,K=N.width,dt=N.
height,ht=i.COLOR_BUFFER_BIT,xt=N.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,Et=n.get(N),at=M.length>1;if(at)for(let bt=0;bt<M.length;bt++)e.bindFramebuffer(i.FRAMEBUFFER,Et.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+bt,i.RENDERBUFFER,null),e.bindFramebuffer(i.FRAMEBUFFER,Et.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+bt,i.TEXTURE_2D,null,0);e.bindFramebuffer(i.READ_FRAMEBUFFER,Et.__webglMultisampledFramebuffer),
N.texture.mipmaps.length>0?e.bindFramebuffer(i.DRAW_FRAMEBUFFER,Et.__webglFramebuffer[0]):e.bindFramebuffer(i.DRAW_FRAMEBUFFER,Et.__webglFramebuffer);for(let bt=0;bt<M.length;bt++){if(N.resolveDepthBuffer&&(N.depthBuffer&&(ht|=i.DEPTH_BUFFER_BIT),N.stencilBuffer&&N.resolveStencilBuffer&&(ht|=i.STENCIL_BUFFER_BIT)),at){i.framebufferRenderbuffer(i.READ_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.RENDERBUFFER,Et.__webglColorRenderbuffer[bt]);let kt=n.get(M[bt]).__webglTexture;i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,
i.COLOR_ATTACHMENT0,i.TEXTURE_2D,kt,0)}i.blitFramebuffer(0,0,K,dt,0,0,K,dt,ht,i.NEAREST),u===!0&&(Sn.length=0,Sn.push(i.COLOR_ATTACHMENT0+bt),N.depthBuffer&&N.storeMultisampledDepthBuffer===!1&&Sn.push(xt),i.invalidateFramebuffer(i.READ_FRAMEBUFFER,Sn))}if(e.bindFramebuffer(i.READ_FRAMEBUFFER,null),e.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),at)for(let bt=0;bt<M.length;bt++){e.bindFramebuffer(i.FRAMEBUFFER,Et.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+
bt,i.RENDERBUFFER,Et.__webglColorRenderbuffer[bt]);let kt=n.get(M[bt]).__webglTexture;e.bindFramebuffer(i.FRAMEBUFFER,Et.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+bt,i.TEXTURE_2D,kt,0)}e.bindFramebuffer(i.DRAW_FRAMEBUFFER,Et.__webglMultisampledFramebuffer)}else if(N.depthBuffer&&N.storeMultisampledDepthBuffer===!1&&u){let M=N.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;i.invalidateFramebuffer(i.DRAW_FRAMEBUFFER,[M])}}}function Ie(N){return Math.
min(r.maxSamples,N.samples)}function Tt(N){let M=n.get(N);return N.samples>0&&t.has("WEBGL_multisampled_render_to_texture")===!0&&M.__useRenderToTexture!==!1}function Ge(N){let M=l.render.frame;f.get(N)!==M&&(f.set(N,M),N.update())}function Zt(N,M){let K=N.colorSpace,dt=N.format,ht=N.type;return N.isCompressedTexture===!0||N.isVideoTexture===!0||K!==Tn&&K!==Ms&&(ce.getTransfer(K)===be?(dt!==hi||ht!==Hn)&&Ht("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Yt("\
WebGLTextures: Unsupported texture color space:",K)),M}function Jt(N){return typeof HTMLImageElement<"u"&&N instanceof HTMLImageElement?(d.width=N.naturalWidth||N.width,d.height=N.naturalHeight||N.height):typeof VideoFrame<"u"&&N instanceof VideoFrame?(d.width=N.displayWidth,d.height=N.displayHeight):(d.width=N.width,d.height=N.height),d}this.allocateTextureUnit=Bt,this.resetTextureUnits=ct,this.getTextureUnits=yt,this.setTextureUnits=St,this.setTexture2D=wt,this.setTexture2DArray=Nt,this.setTexture3D=
Vt,this.setTextureCube=Ct,this.rebindTextures=In,this.setupRenderTarget=Nn,this.updateRenderTargetMipmap=V,this.updateMultisampleRenderTarget=Ce,this.setupDepthRenderbuffer=mn,this.setupFrameBufferTexture=Ae,this.useMultisampledRTT=Tt,this.dispose=it}function XT(i,t){function e(n,r=Ms){let o,l=ce.getTransfer(r);if(n===Hn)return i.UNSIGNED_BYTE;if(n===Lh)return i.UNSIGNED_SHORT_4_4_4_4;if(n===Ih)return i.UNSIGNED_SHORT_5_5_5_1;if(n===Pf)return i.UNSIGNED_INT_5_9_9_9_REV;if(n===Lf)return i.UNSIGNED_INT_10F_11F_11F_REV;
if(n===Cf)return i.BYTE;if(n===Rf)return i.SHORT;if(n===Wo)return i.UNSIGNED_SHORT;if(n===Ph)return i.INT;if(n===Mi)return i.UNSIGNED_INT;if(n===Pn)return i.FLOAT;if(n===wi)return i.HALF_FLOAT;if(n===If)return i.ALPHA;if(n===Nf)return i.RGB;if(n===hi)return i.RGBA;if(n===Ui)return i.DEPTH_COMPONENT;if(n===Wi)return i.DEPTH_STENCIL;if(n===Nh)return i.RED;if(n===Dh)return i.RED_INTEGER;if(n===$s)return i.RG;if(n===Oh)return i.RG_INTEGER;if(n===Uh)return i.RGBA_INTEGER;if(n===pl||n===ml||n===_l||n===
gl)if(l===be)if(o=t.get("WEBGL_compressed_texture_s3tc_srgb"),o!==null){if(n===pl)return o.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===ml)return o.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===_l)return o.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===gl)return o.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(o=t.get("WEBGL_compressed_texture_s3tc"),o!==null){if(n===pl)return o.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===ml)return o.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===_l)return o.COMPRESSED_RGBA_S3TC_DXT3_EXT;
if(n===gl)return o.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===Fh||n===Bh||n===kh||n===zh)if(o=t.get("WEBGL_compressed_texture_pvrtc"),o!==null){if(n===Fh)return o.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===Bh)return o.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===kh)return o.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===zh)return o.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===Hh||n===Vh||n===Gh||n===Wh||n===Xh||n===vl||n===Zh)if(o=t.get("WEBGL_compressed_texture_etc"),o!==null){if(n===Hh||
n===Vh)return l===be?o.COMPRESSED_SRGB8_ETC2:o.COMPRESSED_RGB8_ETC2;if(n===Gh)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:o.COMPRESSED_RGBA8_ETC2_EAC;if(n===Wh)return o.COMPRESSED_R11_EAC;if(n===Xh)return o.COMPRESSED_SIGNED_R11_EAC;if(n===vl)return o.COMPRESSED_RG11_EAC;if(n===Zh)return o.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===qh||n===Yh||n===Kh||n===$h||n===Jh||n===jh||n===Qh||n===tu||n===eu||n===nu||n===iu||n===su||n===ru||n===ou)if(o=t.get("WEBGL_compressed_texture_astc"),o!==
null){if(n===qh)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:o.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===Yh)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:o.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===Kh)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:o.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===$h)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:o.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===Jh)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:o.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===jh)return l===be?
o.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:o.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===Qh)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:o.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===tu)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:o.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===eu)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:o.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===nu)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:o.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===iu)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:
o.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===su)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:o.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===ru)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:o.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===ou)return l===be?o.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:o.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===au||n===lu||n===cu)if(o=t.get("EXT_texture_compression_bptc"),o!==null){if(n===au)return l===be?o.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:o.COMPRESSED_RGBA_BPTC_UNORM_EXT;
if(n===lu)return o.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===cu)return o.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===hu||n===uu||n===yl||n===du)if(o=t.get("EXT_texture_compression_rgtc"),o!==null){if(n===hu)return o.COMPRESSED_RED_RGTC1_EXT;if(n===uu)return o.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===yl)return o.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===du)return o.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===Ur?i.UNSIGNED_INT_24_8:i[n]!==void 0?i[n]:null}return{
convert:e}}var ZT=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,qT=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,np=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(t,e){if(this.texture===null){let n=new ja(t.texture);(t.depthNear!==e.depthNear||t.depthFar!==e.depthFar)&&(this.depthNear=t.depthNear,this.depthFar=t.depthFar),this.texture=n}}getMesh(t){if(this.texture!==null&&this.mesh===null){let e=t.cameras[0].viewport,n=new Bi({vertexShader:ZT,fragmentShader:qT,uniforms:{depthColor:{value:this.texture},depthWidth:{value:e.z},depthHeight:{value:e.w}}});this.mesh=
new Ye(new tl(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},ip=class extends bi{constructor(t,e){super();let n=this,r=null,o=1,l=null,c="local-floor",u=1,d=null,f=null,g=null,_=null,m=null,b=null,A=typeof XRWebGLBinding<"u",x=new np,y={},C=e.getContextAttributes(),D=null,P=null,O=[],I=[],S=new zt,R=null,z=null,U=new nn;U.viewport=new ve;let W=new nn;W.viewport=new ve;let Z=[U,W],H=new Ch,Y=null,it=null;this.cameraAutoUpdate=!0,this.enabled=
!1,this.isPresenting=!1,this.getController=function(Q){let wt=O[Q];return wt===void 0&&(wt=new Ao,O[Q]=wt),wt.getTargetRaySpace()},this.getControllerGrip=function(Q){let wt=O[Q];return wt===void 0&&(wt=new Ao,O[Q]=wt),wt.getGripSpace()},this.getHand=function(Q){let wt=O[Q];return wt===void 0&&(wt=new Ao,O[Q]=wt),wt.getHandSpace()};function $(Q){let wt=I.indexOf(Q.inputSource);if(wt===-1)return;let Nt=O[wt];Nt!==void 0&&(Nt.update(Q.inputSource,Q.frame,d||l),Nt.dispatchEvent({type:Q.type,data:Q.inputSource}))}
function nt(){r.removeEventListener("select",$),r.removeEventListener("selectstart",$),r.removeEventListener("selectend",$),r.removeEventListener("squeeze",$),r.removeEventListener("squeezestart",$),r.removeEventListener("squeezeend",$),r.removeEventListener("end",nt),r.removeEventListener("inputsourceschange",tt);for(let Q=0;Q<O.length;Q++){let wt=I[Q];wt!==null&&(I[Q]=null,O[Q].disconnect(wt))}Y=null,it=null,x.reset();for(let Q in y)delete y[Q];if(t.setRenderTarget(D),m=null,_=null,g=null,r=null,
P=null,Bt.stop(),n.isPresenting=!1,t.setPixelRatio(R),t.setSize(S.width,S.height,!1),z!==null){let Q=z.camera;Q.fov=z.fov,Q.zoom=z.zoom,Q.updateProjectionMatrix(),z=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(Q){o=Q,n.isPresenting===!0&&Ht("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(Q){c=Q,n.isPresenting===!0&&Ht("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=
function(){return d||l},this.setReferenceSpace=function(Q){d=Q},this.getBaseLayer=function(){return _!==null?_:m},this.getBinding=function(){return g===null&&A&&(g=new XRWebGLBinding(r,e)),g},this.getFrame=function(){return b},this.getSession=function(){return r},this.setSession=async function(Q){if(r=Q,r!==null){if(D=t.getRenderTarget(),r.addEventListener("select",$),r.addEventListener("selectstart",$),r.addEventListener("selectend",$),r.addEventListener("squeeze",$),r.addEventListener("squeeze\
start",$),r.addEventListener("squeezeend",$),r.addEventListener("end",nt),r.addEventListener("inputsourceschange",tt),C.xrCompatible!==!0&&await e.makeXRCompatible(),R=t.getPixelRatio(),t.getSize(S),A&&"createProjectionLayer"in XRWebGLBinding.prototype){let Nt=null,Vt=null,Ct=null;C.depth&&(Ct=C.stencil?e.DEPTH24_STENCIL8:e.DEPTH_COMPONENT24,Nt=C.stencil?Wi:Ui,Vt=C.stencil?Ur:Mi);let Qt={colorFormat:e.RGBA8,depthFormat:Ct,scaleFactor:o};g=this.getBinding(),_=g.createProjectionLayer(Qt),r.updateRenderState(
{layers:[_]}),t.setPixelRatio(1),t.setSize(_.textureWidth,_.textureHeight,!1),P=new jn(_.textureWidth,_.textureHeight,{format:hi,type:Hn,depthTexture:new _s(_.textureWidth,_.textureHeight,Vt,void 0,void 0,void 0,void 0,void 0,void 0,Nt),stencilBuffer:C.stencil,colorSpace:t.outputColorSpace,samples:C.antialias?4:0,resolveDepthBuffer:_.ignoreDepthValues===!1,resolveStencilBuffer:_.ignoreDepthValues===!1,storeMultisampledDepthBuffer:_.ignoreDepthValues===!1,storeMultisampledStencilBuffer:_.ignoreDepthValues===
!1})}else{let Nt={antialias:C.antialias,alpha:!0,depth:C.depth,stencil:C.stencil,framebufferScaleFactor:o};m=new XRWebGLLayer(r,e,Nt),r.updateRenderState({baseLayer:m}),t.setPixelRatio(1),t.setSize(m.framebufferWidth,m.framebufferHeight,!1),P=new jn(m.framebufferWidth,m.framebufferHeight,{format:hi,type:Hn,colorSpace:t.outputColorSpace,stencilBuffer:C.stencil,resolveDepthBuffer:m.ignoreDepthValues===!1,resolveStencilBuffer:m.ignoreDepthValues===!1,storeMultisampledDepthBuffer:m.ignoreDepthValues===
!1,storeMultisampledStencilBuffer:m.ignoreDepthValues===!1})}P.isXRRenderTarget=!0,this.setFoveation(u),d=null,l=await r.requestReferenceSpace(c),Bt.setContext(r),Bt.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(r!==null)return r.environmentBlendMode},this.getDepthTexture=function(){return x.getDepthTexture()};function tt(Q){for(let wt=0;wt<Q.removed.length;wt++){let Nt=Q.removed[wt],Vt=I.indexOf(Nt);Vt>=0&&(I[Vt]=null,O[Vt].disconnect(
Nt))}for(let wt=0;wt<Q.added.length;wt++){let Nt=Q.added[wt],Vt=I.indexOf(Nt);if(Vt===-1){for(let Qt=0;Qt<O.length;Qt++)if(Qt>=I.length){I.push(Nt),Vt=Qt;break}else if(I[Qt]===null){I[Qt]=Nt,Vt=Qt;break}if(Vt===-1)break}let Ct=O[Vt];Ct&&Ct.connect(Nt)}}function et(Q,wt){wt===null?Q.matrixWorld.copy(Q.matrix):Q.matrixWorld.multiplyMatrices(wt.matrixWorld,Q.matrix),Q.matrixWorldInverse.copy(Q.matrixWorld).invert()}this.updateCamera=function(Q){if(r===null)return;let wt=Q.near,Nt=Q.far;x.texture!==
null&&(x.depthNear>0&&(wt=x.depthNear),x.depthFar>0&&(Nt=x.depthFar)),H.near=W.near=U.near=wt,H.far=W.far=U.far=Nt,(Y!==H.near||it!==H.far)&&(r.updateRenderState({depthNear:H.near,depthFar:H.far}),Y=H.near,it=H.far),H.layers.mask=Q.layers.mask|6,U.layers.mask=H.layers.mask&-5,W.layers.mask=H.layers.mask&-3;let Vt=Q.parent,Ct=H.cameras;et(H,Vt);for(let Qt=0;Qt<Ct.length;Qt++)et(Ct[Qt],Vt);H.projectionMatrix.copy(U.projectionMatrix),H.projectionMatrixInverse.copy(U.projectionMatrixInverse),z===null&&
Q.isPerspectiveCamera&&(z={camera:Q,fov:Q.fov,zoom:Q.zoom}),ct(Q,H,Vt)};function ct(Q,wt,Nt){Nt===null?Q.matrix.copy(wt.matrixWorld):(Q.matrix.copy(Nt.matrixWorld),Q.matrix.invert(),Q.matrix.multiply(wt.matrixWorld)),Q.matrix.decompose(Q.position,Q.quaternion,Q.scale),Q.updateMatrixWorld(!0),Q.projectionMatrix.copy(wt.projectionMatrix),Q.projectionMatrixInverse.copy(wt.projectionMatrixInverse),Q.isPerspectiveCamera&&(Q.fov=Cr*2*Math.atan(1/Q.projectionMatrix.elements[5]),Q.zoom=1)}this.getCamera=
function(){return H},this.getFoveation=function(){if(!(_===null&&m===null))return u},this.setFoveation=function(Q){u=Q,_!==null&&(_.fixedFoveation=Q),m!==null&&m.fixedFoveation!==void 0&&(m.fixedFoveation=Q)},this.hasDepthSensing=function(){return x.texture!==null},this.getDepthSensingMesh=function(){return x.getMesh(H)},this.getCameraTexture=function(Q){return y[Q]};let yt=null;function St(Q,wt){if(f=wt.getViewerPose(d||l),b=wt,f!==null){let Nt=f.views;m!==null&&(t.setRenderTargetFramebuffer(P,
m.framebuffer),t.setRenderTarget(P));let Vt=!1;Nt.length!==H.cameras.length&&(H.cameras.length=0,Vt=!0);for(let Gt=0;Gt<Nt.length;Gt++){let xe=Nt[Gt],Te=null;if(m!==null)Te=m.getViewport(xe);else{let Xe=g.getViewSubImage(_,xe);Te=Xe.viewport,Gt===0&&(t.setRenderTargetTextures(P,Xe.colorTexture,Xe.depthStencilTexture),t.setRenderTarget(P))}let le=Z[Gt];le===void 0&&(le=new nn,le.layers.enable(Gt),le.viewport=new ve,Z[Gt]=le),le.matrix.fromArray(xe.transform.matrix),le.matrix.decompose(le.position,
le.quaternion,le.scale),le.projectionMatrix.fromArray(xe.projectionMatrix),le.projectionMatrixInverse.copy(le.projectionMatrix).invert(),le.viewport.set(Te.x,Te.y,Te.width,Te.height),Gt===0&&(H.matrix.copy(le.matrix),H.matrix.decompose(H.position,H.quaternion,H.scale)),Vt===!0&&H.cameras.push(le)}let Ct=r.enabledFeatures;if(Ct&&Ct.includes("depth-sensing")&&r.depthUsage=="gpu-optimized"&&A){g=n.getBinding();let Gt=g.getDepthInformation(Nt[0]);Gt&&Gt.isValid&&Gt.texture&&x.init(Gt,r.renderState)}
if(Ct&&Ct.includes("camera-access")&&A){t.state.unbindTexture(),g=n.getBinding();for(let Gt=0;Gt<Nt.length;Gt++){let xe=Nt[Gt].camera;if(xe){let Te=y[xe];Te||(Te=new ja,y[xe]=Te);let le=g.getCameraImage(xe);Te.sourceTexture=le}}}}for(let Nt=0;Nt<O.length;Nt++){let Vt=I[Nt],Ct=O[Nt];Vt!==null&&Ct!==void 0&&Ct.update(Vt,wt,d||l)}yt&&yt(Q,wt),wt.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:wt}),b=null}let Bt=new Nv;Bt.setAnimationLoop(St),this.setAnimationLoop=function(Q){yt=Q},this.
dispose=function(){}}},YT=new ie,Gv=new te;Gv.set(-1,0,0,0,1,0,0,0,1);function KT(i,t){function e(x,y){x.matrixAutoUpdate===!0&&x.updateMatrix(),y.value.copy(x.matrix)}function n(x,y){y.color.getRGB(x.fogColor.value,Gf(i)),y.isFog?(x.fogNear.value=y.near,x.fogFar.value=y.far):y.isFogExp2&&(x.fogDensity.value=y.density)}function r(x,y,C,D,P){y.isNodeMaterial?y.uniformsNeedUpdate=!1:y.isMeshBasicMaterial?o(x,y):y.isMeshLambertMaterial?(o(x,y),y.envMap&&(x.envMapIntensity.value=y.envMapIntensity)):
y.isMeshToonMaterial?(o(x,y),g(x,y)):y.isMeshPhongMaterial?(o(x,y),f(x,y),y.envMap&&(x.envMapIntensity.value=y.envMapIntensity)):y.isMeshStandardMaterial?(o(x,y),_(x,y),y.isMeshPhysicalMaterial&&m(x,y,P)):y.isMeshMatcapMaterial?(o(x,y),b(x,y)):y.isMeshDepthMaterial?o(x,y):y.isMeshDistanceMaterial?(o(x,y),A(x,y)):y.isMeshNormalMaterial?o(x,y):y.isLineBasicMaterial?(l(x,y),y.isLineDashedMaterial&&c(x,y)):y.isPointsMaterial?u(x,y,C,D):y.isSpriteMaterial?d(x,y):y.isShadowMaterial?(x.color.value.copy(
y.color),x.opacity.value=y.opacity):y.isShaderMaterial&&(y.uniformsNeedUpdate=!1)}function o(x,y){x.opacity.value=y.opacity,y.color&&x.diffuse.value.copy(y.color),y.emissive&&x.emissive.value.copy(y.emissive).multiplyScalar(y.emissiveIntensity),y.map&&(x.map.value=y.map,e(y.map,x.mapTransform)),y.alphaMap&&(x.alphaMap.value=y.alphaMap,e(y.alphaMap,x.alphaMapTransform)),y.bumpMap&&(x.bumpMap.value=y.bumpMap,e(y.bumpMap,x.bumpMapTransform),x.bumpScale.value=y.bumpScale,y.side===Rn&&(x.bumpScale.value*=
-1)),y.normalMap&&(x.normalMap.value=y.normalMap,e(y.normalMap,x.normalMapTransform),x.normalScale.value.copy(y.normalScale),y.side===Rn&&x.normalScale.value.negate()),y.displacementMap&&(x.displacementMap.value=y.displacementMap,e(y.displacementMap,x.displacementMapTransform),x.displacementScale.value=y.displacementScale,x.displacementBias.value=y.displacementBias),y.emissiveMap&&(x.emissiveMap.value=y.emissiveMap,e(y.emissiveMap,x.emissiveMapTransform)),y.specularMap&&(x.specularMap.value=y.specularMap,
e(y.specularMap,x.specularMapTransform)),y.alphaTest>0&&(x.alphaTest.value=y.alphaTest);let C=t.get(y),D=C.envMap,P=C.envMapRotation;D&&(x.envMap.value=D,x.envMapRotation.value.setFromMatrix4(YT.makeRotationFromEuler(P)).transpose(),D.isCubeTexture&&D.isRenderTargetTexture===!1&&x.envMapRotation.value.premultiply(Gv),x.reflectivity.value=y.reflectivity,x.ior.value=y.ior,x.refractionRatio.value=y.refractionRatio),y.lightMap&&(x.lightMap.value=y.lightMap,x.lightMapIntensity.value=y.lightMapIntensity,
e(y.lightMap,x.lightMapTransform)),y.aoMap&&(x.aoMap.value=y.aoMap,x.aoMapIntensity.value=y.aoMapIntensity,e(y.aoMap,x.aoMapTransform))}function l(x,y){x.diffuse.value.copy(y.color),x.opacity.value=y.opacity,y.map&&(x.map.value=y.map,e(y.map,x.mapTransform))}function c(x,y){x.dashSize.value=y.dashSize,x.totalSize.value=y.dashSize+y.gapSize,x.scale.value=y.scale}function u(x,y,C,D){x.diffuse.value.copy(y.color),x.opacity.value=y.opacity,x.size.value=y.size*C,x.scale.value=D*.5,y.map&&(x.map.value=
y.map,e(y.map,x.uvTransform)),y.alphaMap&&(x.alphaMap.value=y.alphaMap,e(y.alphaMap,x.alphaMapTransform)),y.alphaTest>0&&(x.alphaTest.value=y.alphaTest)}function d(x,y){x.diffuse.value.copy(y.color),x.opacity.value=y.opacity,x.rotation.value=y.rotation,y.map&&(x.map.value=y.map,e(y.map,x.mapTransform)),y.alphaMap&&(x.alphaMap.value=y.alphaMap,e(y.alphaMap,x.alphaMapTransform)),y.alphaTest>0&&(x.alphaTest.value=y.alphaTest)}function f(x,y){x.specular.value.copy(y.specular),x.shininess.value=Math.
max(y.shininess,1e-4)}function g(x,y){y.gradientMap&&(x.gradientMap.value=y.gradientMap)}function _(x,y){x.metalness.value=y.metalness,y.metalnessMap&&(x.metalnessMap.value=y.metalnessMap,e(y.metalnessMap,x.metalnessMapTransform)),x.roughness.value=y.roughness,y.roughnessMap&&(x.roughnessMap.value=y.roughnessMap,e(y.roughnessMap,x.roughnessMapTransform)),y.envMap&&(x.envMapIntensity.value=y.envMapIntensity)}function m(x,y,C){x.ior.value=y.ior,y.diffuseRoughness>0&&(x.diffuseRoughness.value=y.diffuseRoughness,
y.diffuseRoughnessMap&&(x.diffuseRoughnessMap.value=y.diffuseRoughnessMap,e(y.diffuseRoughnessMap,x.diffuseRoughnessMapTransform))),y.sheen>0&&(x.sheenColor.value.copy(y.sheenColor).multiplyScalar(y.sheen),x.sheenRoughness.value=y.sheenRoughness,y.sheenColorMap&&(x.sheenColorMap.value=y.sheenColorMap,e(y.sheenColorMap,x.sheenColorMapTransform)),y.sheenRoughnessMap&&(x.sheenRoughnessMap.value=y.sheenRoughnessMap,e(y.sheenRoughnessMap,x.sheenRoughnessMapTransform))),y.clearcoat>0&&(x.clearcoat.value=
y.clearcoat,x.clearcoatRoughness.value=y.clearcoatRoughness,y.clearcoatMap&&(x.clearcoatMap.value=y.clearcoatMap,e(y.clearcoatMap,x.clearcoatMapTransform)),y.clearcoatRoughnessMap&&(x.clearcoatRoughnessMap.value=y.clearcoatRoughnessMap,e(y.clearcoatRoughnessMap,x.clearcoatRoughnessMapTransform)),y.clearcoatNormalMap&&(x.clearcoatNormalMap.value=y.clearcoatNormalMap,e(y.clearcoatNormalMap,x.clearcoatNormalMapTransform),x.clearcoatNormalScale.value.copy(y.clearcoatNormalScale),y.side===Rn&&x.clearcoatNormalScale.
value.negate())),y.dispersion>0&&(x.dispersion.value=y.dispersion),y.retroreflectivity>0&&(x.retroreflectivity.value=y.retroreflectivity),y.iridescence>0&&(x.iridescence.value=y.iridescence,x.iridescenceIOR.value=y.iridescenceIOR,x.iridescenceThicknessMinimum.value=y.iridescenceThicknessMinimum,x.iridescenceThicknessMaximum.value=y.iridescenceThicknessMaximum,y.iridescenceMap&&(x.iridescenceMap.value=y.iridescenceMap,e(y.iridescenceMap,x.iridescenceMapTransform)),y.iridescenceThicknessMap&&(x.iridescenceThicknessMap.
value=y.iridescenceThicknessMap,e(y.iridescenceThicknessMap,x.iridescenceThicknessMapTransform))),y.transmission>0&&(x.transmission.value=y.transmission,x.transmissionSamplerMap.value=C.texture,x.transmissionSamplerSize.value.set(C.width,C.height),y.transmissionMap&&(x.transmissionMap.value=y.transmissionMap,e(y.transmissionMap,x.transmissionMapTransform)),x.thickness.value=y.thickness,y.thicknessMap&&(x.thicknessMap.value=y.thicknessMap,e(y.thicknessMap,x.thicknessMapTransform)),x.attenuationDistance.
value=y.attenuationDistance,x.attenuationColor.value.copy(y.attenuationColor)),y.anisotropy>0&&(x.anisotropyVector.value.set(y.anisotropy*Math.cos(y.anisotropyRotation),y.anisotropy*Math.sin(y.anisotropyRotation)),y.anisotropyMap&&(x.anisotropyMap.value=y.anisotropyMap,e(y.anisotropyMap,x.anisotropyMapTransform))),x.specularIntensity.value=y.specularIntensity,x.specularColor.value.copy(y.specularColor),y.specularColorMap&&(x.specularColorMap.value=y.specularColorMap,e(y.specularColorMap,x.specularColorMapTransform)),
y.specularIntensityMap&&(x.specularIntensityMap.value=y.specularIntensityMap,e(y.specularIntensityMap,x.specularIntensityMapTransform))}function b(x,y){y.matcap&&(x.matcap.value=y.matcap)}function A(x,y){let C=t.get(y).light;x.referencePosition.value.setFromMatrixPosition(C.matrixWorld),x.nearDistance.value=C.shadow.camera.near,x.farDistance.value=C.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:r}}function $T(i,t,e,n){let r={},o={};function l(C,D){let P=D.program;n.uniformBlockBinding(
C,P,r[C.id])}function c(C,D){let P=r[C.id];P===void 0&&(b(C),P=u(C),r[C.id]=P,C.addEventListener("dispose",x));let O=D.program;n.updateUBOMapping(C,O);let I=t.render.frame;o[C.id]!==I&&(d(C),o[C.id]=I)}function u(C){let D=i.createBuffer(),P=C.__size,O=C.usage;return i.bindBuffer(i.UNIFORM_BUFFER,D),i.bufferData(i.UNIFORM_BUFFER,P,O),i.bindBuffer(i.UNIFORM_BUFFER,null),D}function d(C){let D=r[C.id],P=C.uniforms,O=C.__cache;i.bindBuffer(i.UNIFORM_BUFFER,D);for(let I=0,S=P.length;I<S;I++){let R=P[I];
if(Array.isArray(R))for(let z=0,U=R.length;z<U;z++)f(R[z],I,z,O);else f(R,I,0,O)}i.bindBuffer(i.UNIFORM_BUFFER,null)}function f(C,D,P,O){if(_(C,D,P,O)===!0){let I=C.__offset,S=C.value;if(Array.isArray(S)){let R=0;for(let z=0;z<S.length;z++){let U=S[z],W=A(U,!0);g(U,C.__data,R),R+=W.storage/Float32Array.BYTES_PER_ELEMENT}}else g(S,C.__data,0);i.bufferSubData(i.UNIFORM_BUFFER,I,C.__data)}}function g(C,D,P){typeof C=="number"||typeof C=="boolean"?D[P]=C:C.isMatrix3?(D[P]=C.elements[0],D[P+1]=C.elements[1],
D[P+2]=C.elements[2],D[P+3]=0,D[P+4]=C.elements[3],D[P+5]=C.elements[4],D[P+6]=C.elements[5],D[P+7]=0,D[P+8]=C.elements[6],D[P+9]=C.elements[7],D[P+10]=C.elements[8],D[P+11]=0):ArrayBuffer.isView(C)?D.set(C.subarray(0,D.length-P),P):C.toArray(D,P)}function _(C,D,P,O){let I=C.value,S=D+"_"+P;if(Array.isArray(I)){O[S]===void 0&&(O[S]=[]);let R=O[S],z=!1;for(let U=0;U<I.length;U++)m(I[U],R,U)===!0&&(z=!0);return z}return m(I,O,S)}function m(C,D,P){if(D[P]===void 0)return typeof C=="number"||typeof C==
"boolean"?D[P]=C:ArrayBuffer.isView(C)?D[P]=C.slice():D[P]=C.clone(),!0;{let O=D[P];if(typeof C=="number"||typeof C=="boolean"){if(O!==C)return D[P]=C,!0}else{if(ArrayBuffer.isView(C))return!0;if(O.equals(C)===!1)return O.copy(C),!0}}return!1}function b(C){let D=C.uniforms,P=0,O=16;for(let S=0,R=D.length;S<R;S++){let z=Array.isArray(D[S])?D[S]:[D[S]];for(let U=0,W=z.length;U<W;U++){let Z=z[U],H=Array.isArray(Z.value)?Z.value:[Z.value],Y=Array.isArray(D[S])||Array.isArray(Z.value),it=P;for(let nt=0,
tt=H.length;nt<tt;nt++){let et=H[nt],ct=A(et,Y),yt=P%O,St=yt%ct.boundary,Bt=yt+St;P+=St,Bt!==0&&O-Bt<ct.storage&&(P+=O-Bt),nt===0&&(it=P),P+=ct.storage}let $=Z.type==="int"?Int32Array:Z.type==="uint"?Uint32Array:Float32Array;Z.__data=new $((P-it)/Float32Array.BYTES_PER_ELEMENT),Z.__offset=it}}let I=P%O;return I>0&&(P+=O-I),C.__size=P,C.__cache={},this}function A(C,D){let P={boundary:0,storage:0};return typeof C=="number"||typeof C=="boolean"?(P.boundary=4,P.storage=4):C.isVector2?(P.boundary=8,P.
storage=8):C.isVector3||C.isColor?(P.boundary=16,P.storage=12):C.isVector4?(P.boundary=16,P.storage=16):C.isMatrix3?(P.boundary=16,P.storage=48):C.isMatrix4?(P.boundary=16,P.storage=64):C.isTexture?Ht("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(C)?(P.boundary=16,P.storage=C.byteLength):Ht("WebGLRenderer: Unsupported uniform value type.",C),D===!0&&(P.boundary=16,P.storage=Math.ceil(P.storage/16)*16),P}function x(C){let D=C.target;D.removeEventListener(
"dispose",x),i.deleteBuffer(r[D.id]),delete r[D.id],delete o[D.id]}function y(){for(let C in r)i.deleteBuffer(r[C]);r={},o={}}return{bind:l,update:c,dispose:y}}var JT=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,
11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,
14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,
10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,
6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,
14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,
14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),Zi=null;function jT(){return Zi===null&&(Zi=new No(JT,16,16,$s,wi),Zi.name="DFG_LUT",Zi.minFilter=sn,Zi.magFilter=sn,Zi.wrapS=ri,Zi.wrapT=ri,Zi.generateMipmaps=!1,Zi.needsUpdate=!0),Zi}var xu=class{constructor(t={}){let{canvas:e=sv(),context:n=null,depth:r=!0,stencil:o=!1,alpha:l=!1,antialias:c=!1,premultipliedAlpha:u=!0,preserveDrawingBuffer:d=!1,powerPreference:f="default",failIfMajorPerformanceCaveat:g=!1,reversedDepthBuffer:_=!1,
outputBufferType:m=Hn}=t;this.isWebGLRenderer=!0;let b;if(n!==null){if(typeof WebGLRenderingContext<"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");b=n.getContextAttributes().alpha}else b=l;let A=m,x=new Set([Uh,Oh,Dh]),y=new Set([Hn,Mi,Wo,Ur,Lh,Ih]),C=new Uint32Array(4),D=new Int32Array(4),P={textures:[],min:[],max:[],resolution:[],intensity:[]},O=null,I=null,S=[],R=[],z=null;this.domElement=e,this.debug={checkShaderErrors:!0,
diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=Vi,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let U=this,W=!1,Z=null,H=null,Y=null,it=null;this._outputColorSpace=en;let $=0,nt=0,tt=null,et=-1,ct=null,yt=new ve,St=new ve,Bt=null,Q=new Kt(0),wt=0,Nt=e.width,Vt=e.height,Ct=1,Qt=null,Le=null,Gt=new ve(0,0,Nt,
Vt),xe=new ve(0,0,Nt,Vt),Te=!1,le=new Ws,Xe=new ph,Ee=!1,Ln=!1,Ae=new ie,xn=new X,Ke=new ve,mn={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},In=!1;function Nn(){return tt===null?Ct:1}let V=n;function Sn(T,k){return e.getContext(T,k)}let Ce,Ie,Tt,Ge,Zt,Jt,N,M,K,dt,ht,xt,Et,at,lt,bt,kt,F,rt,ft,gt,At,Rt;try{let T={alpha:!0,depth:r,stencil:o,antialias:c,premultipliedAlpha:u,preserveDrawingBuffer:d,powerPreference:f,failIfMajorPerformanceCaveat:g};if("setAttribute"in e&&
e.setAttribute("data-engine",`three.js r${"188"}`),e.addEventListener("webglcontextlost",ee,!1),e.addEventListener("webglcontextrestored",Dt,!1),e.addEventListener("webglcontextcreationerror",ot,!1),V===null){let k="webgl2";if(V=Sn(k,T),V===null)throw Sn(k)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}qt()}catch(T){throw e.removeEventListener("webglcontextlost",ee,!1),e.removeEventListener(
"webglcontextrestored",Dt,!1),e.removeEventListener("webglcontextcreationerror",ot,!1),Yt("WebGLRenderer: "+T.message),T}function qt(){Ce=new cw(V),Ce.init(),gt=new XT(V,Ce),Ie=new jM(V,Ce,t,gt),Tt=new GT(V,Ce),Ie.reversedDepthBuffer&&_&&Tt.buffers.depth.setReversed(!0),H=V.createFramebuffer(),Y=V.createFramebuffer(),it=V.createFramebuffer(),Ge=new dw(V),Zt=new RT,Jt=new WT(V,Ce,Tt,Zt,Ie,gt,Ge),N=new lw(U),M=new uS(V),At=new $M(V,M),K=new hw(V,M,Ge,At),dt=new pw(V,K,M,At,Ge),F=new fw(V,Ie,Jt),lt=
new QM(Zt),ht=new CT(U,N,Ce,Ie,At,lt),xt=new KT(U,Zt),Et=new LT,at=new FT(Ce),kt=new KM(U,N,Tt,dt,b,u),bt=new VT(U,dt,Ie),Rt=new $T(V,Ge,Ie,Tt),rt=new JM(V,Ce,Ge),ft=new uw(V,Ce,Ge),Ge.programs=ht.programs,U.capabilities=Ie,U.extensions=Ce,U.properties=Zt,U.renderLists=Et,U.shadowMap=bt,U.state=Tt,U.info=Ge}A!==Hn&&(z=new _w(A,e.width,e.height,c,r,o));let pt=new ip(U,V);this.xr=pt,this.getContext=function(){return V},this.getContextAttributes=function(){return V.getContextAttributes()},this.forceContextLoss=
function(){let T=Ce.get("WEBGL_lose_context");T&&T.loseContext()},this.forceContextRestore=function(){let T=Ce.get("WEBGL_lose_context");T&&T.restoreContext()},this.getPixelRatio=function(){return Ct},this.setPixelRatio=function(T){T===void 0||T===Ct||(Ct=T,this.setSize(Nt,Vt,!1))},this.getSize=function(T){return T.set(Nt,Vt)},this.setSize=function(T,k,q=!0){if(pt.isPresenting){Ht("WebGLRenderer: Can't change size while VR device is presenting.");return}Nt=T,Vt=k,e.width=Math.floor(T*Ct),e.height=
Math.floor(k*Ct),q===!0&&(e.style.width=T+"px",e.style.height=k+"px"),z!==null&&z.setSize(e.width,e.height),this.setViewport(0,0,T,k)},this.getDrawingBufferSize=function(T){return T.set(Nt*Ct,Vt*Ct).floor()},this.setDrawingBufferSize=function(T,k,q){Nt=T,Vt=k,Ct=q,e.width=Math.floor(T*q),e.height=Math.floor(k*q),z!==null&&z.setSize(e.width,e.height),this.setViewport(0,0,T,k)},this.setEffects=function(T){if(A===Hn){Yt("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or \
FloatType.");return}if(T){for(let k=0;k<T.length;k++)if(T[k].isOutputPass===!0){Ht("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}z.setEffects(T||[])},this.getCurrentViewport=function(T){return T.copy(yt)},this.getViewport=function(T){return T.copy(Gt)},this.setViewport=function(T,k,q,G){T.isVector4?Gt.set(T.x,T.y,T.z,T.w):Gt.set(T,k,q,G),Tt.viewport(yt.copy(Gt).multiplyScalar(Nn()).round())},this.getScissor=function(T){
return T.copy(xe)},this.setScissor=function(T,k,q,G){T.isVector4?xe.set(T.x,T.y,T.z,T.w):xe.set(T,k,q,G),Tt.scissor(St.copy(xe).multiplyScalar(Nn()).round())},this.getScissorTest=function(){return Te},this.setScissorTest=function(T){Tt.setScissorTest(Te=T)},this.setOpaqueSort=function(T){Qt=T},this.setTransparentSort=function(T){Le=T},this.getClearColor=function(T){return T.copy(kt.getClearColor())},this.setClearColor=function(){kt.setClearColor(...arguments)},this.getClearAlpha=function(){return kt.
getClearAlpha()},this.setClearAlpha=function(){kt.setClearAlpha(...arguments)},this.clear=function(T=!0,k=!0,q=!0){let G=0;if(T){let J=!1;if(tt!==null){let vt=tt.texture.format;J=x.has(vt)}if(J){let vt=tt.texture.type,Ot=y.has(vt),Mt=kt.getClearColor(),ut=kt.getClearAlpha(),Pt=Mt.r,Xt=Mt.g,se=Mt.b;Ot?(C[0]=Pt,C[1]=Xt,C[2]=se,C[3]=ut,V.clearBufferuiv(V.COLOR,0,C)):(D[0]=Pt,D[1]=Xt,D[2]=se,D[3]=ut,V.clearBufferiv(V.COLOR,0,D))}else G|=V.COLOR_BUFFER_BIT}k&&(G|=V.DEPTH_BUFFER_BIT,this.state.buffers.
depth.setMask(!0)),q&&(G|=V.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),G!==0&&V.clear(G)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(T){T.setRenderer(this),Z=T},this.dispose=function(){e.removeEventListener("webglcontextlost",ee,!1),e.removeEventListener("webglcontextrestored",Dt,!1),e.removeEventListener("webglcontextcreationerror",ot,!1),
z!==null&&z.dispose(),kt.dispose(),Et.dispose(),at.dispose(),Jt.dispose(),Zt.dispose(),N.dispose(),dt.dispose(),K.dispose(),At.dispose(),Rt.dispose(),ht.dispose(),pt.dispose(),pt.removeEventListener("sessionstart",Ki),pt.removeEventListener("sessionend",Qo),$i.stop()};function ee(T){T.preventDefault(),za("WebGLRenderer: Context Lost."),W=!0}function Dt(){za("WebGLRenderer: Context Restored."),W=!1;let T=Ge.autoReset,k=bt.enabled,q=bt.autoUpdate,G=bt.needsUpdate,J=bt.type;qt(),Ge.autoReset=T,bt.enabled=
k,bt.autoUpdate=q,bt.needsUpdate=G,bt.type=J}function ot(T){Yt("WebGLRenderer: A WebGL context could not be created. Reason: ",T.statusMessage)}function ne(T){let k=T.target;k.removeEventListener("dispose",ne),ze(k)}function ze(T){Dn(T),Zt.remove(T)}function Dn(T){let k=Zt.get(T).programs;k!==void 0&&(k.forEach(function(q){ht.releaseProgram(q)}),(T.isShaderMaterial||T.isNodeMaterial)&&ht.releaseShaderCache(T))}this.renderBufferDirect=function(T,k,q,G,J,vt){k===null&&(k=mn);let Ot=J.isMesh&&J.matrixWorld.
determinantAffine()<0,Mt=Uu(T,k,q,G,J);Tt.setMaterial(G,Ot);let ut=q.index,Pt=1;if(G.wireframe===!0){if(ut=K.getWireframeAttribute(q),ut===void 0)return;Pt=2}let Xt=q.drawRange,se=q.attributes.position,It=Xt.start*Pt,re=(Xt.start+Xt.count)*Pt;vt!==null&&(It=Math.max(It,vt.start*Pt),re=Math.min(re,(vt.start+vt.count)*Pt)),ut!==null?(It=Math.max(It,0),re=Math.min(re,ut.count)):se!=null&&(It=Math.max(It,0),re=Math.min(re,se.count));let Re=re-It;if(Re<0||Re===1/0)return;At.setup(J,G,Mt,q,ut);let _e,
jt=rt;if(ut!==null&&(_e=M.get(ut),jt=ft,jt.setIndex(_e)),J.isMesh)G.wireframe===!0?(Tt.setLineWidth(G.wireframeLinewidth*Nn()),jt.setMode(V.LINES)):jt.setMode(V.TRIANGLES);else if(J.isLine){let Fe=G.linewidth;Fe===void 0&&(Fe=1),Tt.setLineWidth(Fe*Nn()),J.isLineSegments?jt.setMode(V.LINES):J.isLineLoop?jt.setMode(V.LINE_LOOP):jt.setMode(V.LINE_STRIP)}else J.isPoints?jt.setMode(V.POINTS):J.isSprite&&jt.setMode(V.TRIANGLES);if(J.isBatchedMesh)if(Ce.get("WEBGL_multi_draw"))jt.renderMultiDraw(J._multiDrawStarts,
J._multiDrawCounts,J._multiDrawCount);else{let Fe=J._multiDrawStarts,Ft=J._multiDrawCounts,Ze=J._multiDrawCount,pe=ut?M.get(ut).bytesPerElement:1,Gn=Zt.get(G).currentProgram.getUniforms();for(let $e=0;$e<Ze;$e++)Gn.setValue(V,"_gl_DrawID",$e),jt.render(Fe[$e]/pe,Ft[$e])}else if(J.isInstancedMesh)jt.renderInstances(It,Re,J.count);else if(q.isInstancedBufferGeometry){let Fe=q._maxInstanceCount!==void 0?q._maxInstanceCount:1/0,Ft=Math.min(q.instanceCount,Fe);jt.renderInstances(It,Re,Ft)}else jt.render(
It,Re)};function jo(T,k,q,G){Z!==null&&T.isNodeMaterial&&Z.setObject(G,T),Ee===!0&&lt.setState(T,q,!1),T.transparent===!0&&T.side===ci&&T.forceSinglePass===!1?(T.side=Rn,T.needsUpdate=!0,er(T,k,G),T.side=Hi,T.needsUpdate=!0,er(T,k,G),T.side=ci):er(T,k,G)}this.compile=function(T,k,q=null){q===null&&(q=T),Z!==null&&Z.renderStart(T,k,q),I=at.get(q),I.init(k),R.push(I),q.traverseVisible(function(J){J.isLight&&J.layers.test(k.layers)&&(I.pushLight(J),J.castShadow&&I.pushShadow(J))}),T!==q&&T.traverseVisible(
function(J){J.isLight&&J.layers.test(k.layers)&&(I.pushLight(J),J.castShadow&&I.pushShadow(J))}),I.setupLights(),Z!==null&&Z.updateLights(I.state.lightsArray),Ln=this.localClippingEnabled,Ee=lt.init(this.clippingPlanes,Ln),Ee===!0&&lt.setGlobalState(this.clippingPlanes,k),Z!==null&&bt.render(I.state.shadowsArray,q,k);let G=new Set;return T.traverse(function(J){if(!(J.isMesh||J.isPoints||J.isLine||J.isSprite))return;let vt=J.material;if(vt)if(Array.isArray(vt))for(let Ot=0;Ot<vt.length;Ot++){let Mt=vt[Ot];
jo(Mt,q,k,J),G.add(Mt)}else jo(vt,q,k,J),G.add(vt)}),I=R.pop(),Z!==null&&Z.renderEnd(),G},this.compileAsync=function(T,k,q=null){let G=this.compile(T,k,q);return new Promise(J=>{function vt(){if(G.forEach(function(Ot){let ut=Zt.get(Ot).currentProgram;(ut===void 0||ut.isReady())&&G.delete(Ot)}),G.size===0){J(T);return}setTimeout(vt,10)}Ce.get("KHR_parallel_shader_compile")!==null?vt():setTimeout(vt,10)})};let js=null;function El(T){js&&js(T)}function Ki(){$i.stop()}function Qo(){$i.start()}let $i=new Nv;
$i.setAnimationLoop(El),typeof self<"u"&&$i.setContext(self),this.setAnimationLoop=function(T){js=T,pt.setAnimationLoop(T),T===null?$i.stop():$i.start()},pt.addEventListener("sessionstart",Ki),pt.addEventListener("sessionend",Qo),this.render=function(T,k){if(k!==void 0&&k.isCamera!==!0){Yt("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(W===!0)return;Z!==null&&Z.renderStart(T,k);let q=pt.enabled===!0&&pt.isPresenting===!0,G=z!==null&&(tt===null||q)&&z.begin(U,tt);if(T.
matrixWorldAutoUpdate===!0&&T.updateMatrixWorld(),k.parent===null&&k.matrixWorldAutoUpdate===!0&&k.updateMatrixWorld(),pt.enabled===!0&&pt.isPresenting===!0&&(z===null||z.isCompositing()===!1)&&(pt.cameraAutoUpdate===!0&&pt.updateCamera(k),k=pt.getCamera()),T.isScene===!0&&T.onBeforeRender(U,T,k,tt),I=at.get(T,R.length),I.init(k),I.state.textureUnits=Jt.getTextureUnits(),R.push(I),Ae.multiplyMatrices(k.projectionMatrix,k.matrixWorldInverse),k.isArrayCamera?Xe.setFromArrayCamera(k):le.setFromProjectionMatrix(
Ae,oi,k.reversedDepth),Ln=this.localClippingEnabled,Ee=lt.init(this.clippingPlanes,Ln),O=Et.get(T,S.length),O.init(),S.push(O),this.info.render.frame++,pt.enabled===!0&&pt.isPresenting===!0){let Ot=U.xr.getDepthSensingMesh();Ot!==null&&ta(Ot,k,-1/0,U.sortObjects)}ta(T,k,0,U.sortObjects),O.finish(),Z!==null&&Z.updateLights(I.state.lightsArray),U.sortObjects===!0&&O.sort(Qt,Le),In=pt.enabled===!1||pt.isPresenting===!1||pt.hasDepthSensing()===!1,In&&kt.addToRenderList(O,T),this.info.autoReset===!0&&
this.info.reset(),Ee===!0&&lt.beginShadows();let J=I.state.shadowsArray;if(bt.render(J,T,k),Ee===!0&&lt.endShadows(),(G&&z.hasRenderPass())===!1){let Ot=O.opaque,Mt=O.transmissive;if(I.setupLights(),k.isArrayCamera){let ut=k.cameras;if(Mt.length>0)for(let Pt=0,Xt=ut.length;Pt<Xt;Pt++){let se=ut[Pt];Cl(Ot,Mt,T,se)}In&&kt.render(T);for(let Pt=0,Xt=ut.length;Pt<Xt;Pt++){let se=ut[Pt];Al(O,T,se,se.viewport)}}else Mt.length>0&&Cl(Ot,Mt,T,k),In&&kt.render(T),Al(O,T,k)}tt!==null&&nt===0&&(Jt.updateMultisampleRenderTarget(
tt),Jt.updateRenderTargetMipmap(tt)),G&&z.end(U),T.isScene===!0&&T.onAfterRender(U,T,k),At.resetDefaultState(),et=-1,ct=null,R.pop(),R.length>0?(I=R[R.length-1],Jt.setTextureUnits(I.state.textureUnits),Ee===!0&&lt.setGlobalState(U.clippingPlanes,I.state.camera)):I=null,S.pop(),S.length>0?O=S[S.length-1]:O=null,Z!==null&&Z.renderEnd()};function ta(T,k,q,G){if(T.visible===!1)return;if(T.layers.test(k.layers)){if(T.isGroup)q=T.renderOrder;else if(T.isLOD)T.autoUpdate===!0&&T.update(k);else if(T.isLight)
I.pushLight(T),T.castShadow&&I.pushShadow(T);else if(T.isSprite){let Ot=k.isArrayCamera?Xe:le;if(!T.frustumCulled||T.intersectsFrustum(Ot)){G&&Ke.setFromMatrixPosition(T.matrixWorld).applyMatrix4(Ae);let Mt=dt.update(T),ut=T.material;ut.visible&&O.push(T,Mt,ut,q,Ke.z,null,k)}}else if(T.isMesh||T.isLine||T.isPoints){let Ot=k.isArrayCamera?Xe:le;if(!T.frustumCulled||T.intersectsFrustum(Ot)){let Mt=dt.update(T),ut=T.material;if(G&&(T.boundingSphere!==void 0?(T.boundingSphere===null&&T.computeBoundingSphere(),
Ke.copy(T.boundingSphere.center)):(Mt.boundingSphere===null&&Mt.computeBoundingSphere(),Ke.copy(Mt.boundingSphere.center)),Ke.applyMatrix4(T.matrixWorld).applyMatrix4(Ae)),Array.isArray(ut)){let Pt=Mt.groups;for(let Xt=0,se=Pt.length;Xt<se;Xt++){let It=Pt[Xt],re=ut[It.materialIndex];re&&re.visible&&O.push(T,Mt,re,q,Ke.z,It,k)}}else ut.visible&&O.push(T,Mt,ut,q,Ke.z,null,k)}}}let vt=T.children;for(let Ot=0,Mt=vt.length;Ot<Mt;Ot++)ta(vt[Ot],k,q,G)}function Al(T,k,q,G){let{opaque:J,transmissive:vt,
transparent:Ot}=T;I.setupLightsView(q),Ee===!0&&lt.setGlobalState(U.clippingPlanes,q),G&&Tt.viewport(yt.copy(G)),J.length>0&&Qs(J,k,q),vt.length>0&&Qs(vt,k,q),Ot.length>0&&Qs(Ot,k,q),Tt.buffers.depth.setTest(!0),Tt.buffers.depth.setMask(!0),Tt.buffers.color.setMask(!0),Tt.setPolygonOffset(!1)}function Cl(T,k,q,G){if((q.isScene===!0?q.overrideMaterial:null)!==null)return;if(I.state.transmissionRenderTarget[G.id]===void 0){let It=Ce.has("EXT_color_buffer_half_float")||Ce.has("EXT_color_buffer_floa\
t");I.state.transmissionRenderTarget[G.id]=new jn(1,1,{generateMipmaps:!0,type:It?wi:Hn,minFilter:Gi,samples:Math.max(4,Ie.samples),stencilBuffer:o,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:ce.workingColorSpace})}let vt=I.state.transmissionRenderTarget[G.id],Ot=G.viewport||yt;vt.setSize(Ot.z*U.transmissionResolutionScale,Ot.w*U.transmissionResolutionScale);let Mt=U.getRenderTarget(),ut=U.getActiveCubeFace(),Pt=U.getActiveMipmapLevel();
U.setRenderTarget(vt),U.getClearColor(Q),wt=U.getClearAlpha(),wt<1&&U.setClearColor(16777215,.5),U.clear(),In&&kt.render(q);let Xt=U.toneMapping;U.toneMapping=Vi;let se=G.viewport;if(G.viewport!==void 0&&(G.viewport=void 0),I.setupLightsView(G),Ee===!0&&lt.setGlobalState(U.clippingPlanes,G),Qs(T,q,G),Jt.updateMultisampleRenderTarget(vt),Jt.updateRenderTargetMipmap(vt),Ce.has("WEBGL_multisampled_render_to_texture")===!1){let It=!1;for(let re=0,Re=k.length;re<Re;re++){let _e=k[re],{object:jt,geometry:Fe,
material:Ft,group:Ze}=_e;if(Ft.side===ci&&jt.layers.test(G.layers)){let pe=Ft.side;Ft.side=Rn,Ft.needsUpdate=!0,Rl(jt,q,G,Fe,Ft,Ze),Ft.side=pe,Ft.needsUpdate=!0,It=!0}}It===!0&&(Jt.updateMultisampleRenderTarget(vt),Jt.updateRenderTargetMipmap(vt))}U.setRenderTarget(Mt,ut,Pt),U.setClearColor(Q,wt),se!==void 0&&(G.viewport=se),U.toneMapping=Xt}function Qs(T,k,q){let G=k.isScene===!0?k.overrideMaterial:null;for(let J=0,vt=T.length;J<vt;J++){let Ot=T[J],{object:Mt,geometry:ut,group:Pt}=Ot,Xt=Ot.material;
Xt.allowOverride===!0&&G!==null&&(Xt=G),Mt.layers.test(q.layers)&&Rl(Mt,k,q,ut,Xt,Pt)}}function Rl(T,k,q,G,J,vt){Z!==null&&J.isNodeMaterial&&Z.setObject(T,J),T.onBeforeRender(U,k,q,G,J,vt),T.modelViewMatrix.multiplyMatrices(q.matrixWorldInverse,T.matrixWorld),T.normalMatrix.getNormalMatrix(T.modelViewMatrix),J.onBeforeRender(U,k,q,G,T,vt),J.transparent===!0&&J.side===ci&&J.forceSinglePass===!1?(J.side=Rn,J.needsUpdate=!0,U.renderBufferDirect(q,k,G,J,T,vt),J.side=Hi,J.needsUpdate=!0,U.renderBufferDirect(
q,k,G,J,T,vt),J.side=ci):U.renderBufferDirect(q,k,G,J,T,vt),T.onAfterRender(U,k,q,G,J,vt)}function tr(T){let k=0;for(let q of T)q.texture!==null&&k++;return k}function er(T,k,q){k.isScene!==!0&&(k=mn);let G=Zt.get(T),J=I.state.lights,vt=I.state.shadowsArray,Ot=J.state.version,Mt=ht.getParameters(T,J.state,vt,k,q,I.state.lightProbeGridArray),ut=ht.getProgramCacheKey(Mt),Pt=G.programs;G.environment=T.isMeshStandardMaterial||T.isMeshLambertMaterial||T.isMeshPhongMaterial?k.environment:null,G.fog=k.
fog;let Xt=T.isMeshStandardMaterial||T.isMeshLambertMaterial&&!T.envMap||T.isMeshPhongMaterial&&!T.envMap;G.envMap=N.get(T.envMap||G.environment,Xt),G.envMapRotation=G.environment!==null&&T.envMap===null?k.environmentRotation:T.envMapRotation,Pt===void 0&&(T.addEventListener("dispose",ne),Pt=new Map,G.programs=Pt,G.programVariants=new Map);let se=Pt.get(ut);if(se!==void 0){if(G.currentProgram===se&&G.lightsStateVersion===Ot)return Ll(T,Mt),se}else Mt.uniforms=ht.getUniforms(T),Z!==null&&T.isNodeMaterial&&
Z.build(T,q,Mt),T.onBeforeCompile(Mt,U),se=ht.acquireProgram(Mt,ut),Pt.set(ut,se),G.uniforms=Mt.uniforms;let It=G.uniforms;return(!T.isShaderMaterial&&!T.isRawShaderMaterial||T.clipping===!0)&&(It.clippingPlanes=lt.uniform),Ll(T,Mt),G.needsLights=nr(T),G.lightsStateVersion=Ot,G.needsLights&&(It.ambientLightColor.value=J.state.ambient,It.sunLights.value=J.state.sun,It.sunLightShadows.value=J.state.sunShadow,It.directionalLights.value=J.state.directional,It.directionalLightShadows.value=J.state.directionalShadow,
It.spotLights.value=J.state.spot,It.spotLightShadows.value=J.state.spotShadow,It.rectAreaLights.value=J.state.rectArea,It.ltc_1.value=J.state.rectAreaLTC1,It.ltc_2.value=J.state.rectAreaLTC2,It.pointLights.value=J.state.point,It.pointLightShadows.value=J.state.pointShadow,It.hemisphereLights.value=J.state.hemi,It.sunShadowMatrix.value=J.state.sunShadowMatrix,It.sunShadowCascade.value=J.state.sunShadowCascade,It.directionalShadowMatrix.value=J.state.directionalShadowMatrix,It.spotLightMatrix.value=
J.state.spotLightMatrix,It.spotLightMap.value=J.state.spotLightMap,It.pointShadowMatrix.value=J.state.pointShadowMatrix),G.numLightProbeGrids=tr(I.state.lightProbeGridArray),G.currentProgram=se,G.uniformsList=null,se}function Ou(T,k,q,G,J){let vt=Zt.get(T),Ot=vt.currentProgram.id+","+G+","+J,Mt=vt.programVariants.get(Ot);return Mt===void 0?(Mt=er(T,k,q),vt.programVariants.set(Ot,Mt)):(vt.currentProgram=Mt,vt.uniformsList=null,vt.outputColorSpace=G,vt.toneMapping=J),Mt}function Pl(T){if(T.uniformsList===
null){let k=T.currentProgram.getUniforms();T.uniformsList=qo.seqWithValue(k.seq,T.uniforms)}return T.uniformsList}function Ll(T,k){let q=Zt.get(T);q.outputColorSpace=k.outputColorSpace,q.batching=k.batching,q.batchingColor=k.batchingColor,q.instancing=k.instancing,q.instancingColor=k.instancingColor,q.instancingMorph=k.instancingMorph,q.skinning=k.skinning,q.morphTargets=k.morphTargets,q.morphNormals=k.morphNormals,q.morphColors=k.morphColors,q.morphTargetsCount=k.morphTargetsCount,q.numClippingPlanes=
k.numClippingPlanes,q.numIntersection=k.numClipIntersection,q.vertexAlphas=k.vertexAlphas,q.vertexTangents=k.vertexTangents,q.toneMapping=k.toneMapping}function Uu(T,k,q,G,J){k.isScene!==!0&&(k=mn),Jt.resetTextureUnits();let vt=k.fog,Ot=G.isMeshStandardMaterial||G.isMeshLambertMaterial||G.isMeshPhongMaterial?k.environment:null,Mt=tt===null?U.outputColorSpace:tt.isXRRenderTarget===!0?tt.texture.colorSpace:ce.workingColorSpace,ut=G.isMeshStandardMaterial||G.isMeshLambertMaterial&&!G.envMap||G.isMeshPhongMaterial&&
!G.envMap,Pt=N.get(G.envMap||Ot,ut),Xt=G.vertexColors===!0&&!!q.attributes.color&&q.attributes.color.itemSize===4,se=!!q.attributes.tangent&&(!!G.normalMap||G.anisotropy>0),It=!!q.morphAttributes.position,re=!!q.morphAttributes.normal,Re=!!q.morphAttributes.color,_e=Vi;G.toneMapped&&(tt===null||tt.isXRRenderTarget===!0)&&(_e=U.toneMapping);let jt=q.morphAttributes.position||q.morphAttributes.normal||q.morphAttributes.color,Fe=jt!==void 0?jt.length:0,Ft=Zt.get(G),Ze=I.state.lights;if(Ee===!0&&(Ln===
!0||T!==ct)){let Me=T===ct&&G.id===et;lt.setState(G,T,Me)}let pe=!1,Gn=!1;G.version===Ft.__version?Ft.needsLights&&Ft.lightsStateVersion!==Ze.state.version||J.isBatchedMesh&&Ft.batching===!1||!J.isBatchedMesh&&Ft.batching===!0||J.isBatchedMesh&&Ft.batchingColor===!0&&J._colorsTexture===null||J.isBatchedMesh&&Ft.batchingColor===!1&&J._colorsTexture!==null||J.isInstancedMesh&&Ft.instancing===!1||!J.isInstancedMesh&&Ft.instancing===!0||J.isSkinnedMesh&&Ft.skinning===!1||!J.isSkinnedMesh&&Ft.skinning===
!0||J.isInstancedMesh&&Ft.instancingColor===!0&&J.instanceColor===null||J.isInstancedMesh&&Ft.instancingColor===!1&&J.instanceColor!==null||J.isInstancedMesh&&Ft.instancingMorph===!0&&J.morphTexture===null||J.isInstancedMesh&&Ft.instancingMorph===!1&&J.morphTexture!==null||Ft.envMap!==Pt||G.fog===!0&&Ft.fog!==vt||Ft.numClippingPlanes!==void 0&&(Ft.numClippingPlanes!==lt.numPlanes||Ft.numIntersection!==lt.numIntersection)||Ft.vertexAlphas!==Xt||Ft.vertexTangents!==se||Ft.morphTargets!==It||Ft.morphNormals!==
re||Ft.morphColors!==Re||Ft.morphTargetsCount!==Fe||Ft.numLightProbeGrids!==tr(I.state.lightProbeGridArray)?pe=!0:(Ft.outputColorSpace!==Mt||Ft.toneMapping!==_e)&&(Gn=!0):(pe=!0,Ft.__version=G.version);let $e=Ft.currentProgram;(pe===!0||Gn===!0)&&($e=Gn===!0?Ou(G,k,J,Mt,_e):er(G,k,J),Z&&G.isNodeMaterial&&Z.onUpdateProgram(G,$e,Ft));let ws=!1,Wn=!1,fi=!1,de=$e.getUniforms(),He=Ft.uniforms;if(Tt.useProgram($e.program)&&(ws=!0,Wn=!0,fi=!0),G.id!==et&&(et=G.id,Wn=!0),ws||ct!==T){Tt.buffers.depth.getReversed()&&
T.reversedDepth!==!0&&(T._reversedDepth=!0,T.updateProjectionMatrix()),de.setValue(V,"projectionMatrix",T.projectionMatrix),de.setValue(V,"viewMatrix",T.matrixWorldInverse);let qe=de.map.cameraPosition;qe!==void 0&&qe.setValue(V,xn.setFromMatrixPosition(T.matrixWorld)),Ie.logarithmicDepthBuffer&&de.setValue(V,"logDepthBufFC",2/(Math.log(T.far+1)/Math.LN2)),(G.isMeshPhongMaterial||G.isMeshToonMaterial||G.isMeshLambertMaterial||G.isMeshBasicMaterial||G.isMeshStandardMaterial||G.isShaderMaterial)&&
de.setValue(V,"isOrthographic",T.isOrthographicCamera===!0),ct!==T&&(ct=T,Wn=!0,fi=!0)}if(Ft.needsLights&&(Ze.state.sunShadowMap.length>0&&de.setValue(V,"sunShadowMap",Ze.state.sunShadowMap,Jt),Ze.state.directionalShadowMap.length>0&&de.setValue(V,"directionalShadowMap",Ze.state.directionalShadowMap,Jt),Ze.state.spotShadowMap.length>0&&de.setValue(V,"spotShadowMap",Ze.state.spotShadowMap,Jt),Ze.state.pointShadowMap.length>0&&de.setValue(V,"pointShadowMap",Ze.state.pointShadowMap,Jt)),J.isSkinnedMesh){
de.setOptional(V,J,"bindMatrix"),de.setOptional(V,J,"bindMatrixInverse");let Me=J.skeleton;Me&&(Me.boneTexture===null&&Me.computeBoneTexture(),de.setValue(V,"boneTexture",Me.boneTexture,Jt))}J.isBatchedMesh&&(de.setOptional(V,J,"batchingTexture"),de.setValue(V,"batchingTexture",J._matricesTexture,Jt),de.setOptional(V,J,"batchingIdTexture"),de.setValue(V,"batchingIdTexture",J._indirectTexture,Jt),de.setOptional(V,J,"batchingColorTexture"),J._colorsTexture!==null&&de.setValue(V,"batchingColorTextu\
re",J._colorsTexture,Jt));let On=q.morphAttributes;if((On.position!==void 0||On.normal!==void 0||On.color!==void 0)&&F.update(J,q,$e),(Wn||Ft.receiveShadow!==J.receiveShadow)&&(Ft.receiveShadow=J.receiveShadow,de.setValue(V,"receiveShadow",J.receiveShadow)),(G.isMeshStandardMaterial||G.isMeshLambertMaterial||G.isMeshPhongMaterial)&&G.envMap===null&&k.environment!==null&&(He.envMapIntensity.value=k.environmentIntensity),He.dfgLUT!==void 0&&(He.dfgLUT.value=jT()),Wn){if(de.setValue(V,"toneMappingE\
xposure",U.toneMappingExposure),Ft.needsLights&&ea(He,fi),vt&&G.fog===!0&&xt.refreshFogUniforms(He,vt),xt.refreshMaterialUniforms(He,G,Ct,Vt,I.state.transmissionRenderTarget[T.id]),Ft.needsLights&&Ft.numLightProbeGrids>0){let Me=P,qe=0;for(let Wt of I.state.lightProbeGridArray)Wt.texture!==null&&(Me.textures[qe]=Wt.texture,Me.min[qe]=Wt.boundingBox.min,Me.max[qe]=Wt.boundingBox.max,Me.resolution[qe]=Wt.resolution,Me.intensity[qe]=Wt.intensity,qe++);for(let Wt in Me)Me[Wt].length=qe;He.probesSH.value=
Me.textures,He.probesMin.value=Me.min,He.probesMax.value=Me.max,He.probesResolution.value=Me.resolution,He.probesIntensity.value=Me.intensity}qo.upload(V,Pl(Ft),He,Jt)}if(G.isShaderMaterial&&G.uniformsNeedUpdate===!0&&(qo.upload(V,Pl(Ft),He,Jt),G.uniformsNeedUpdate=!1),G.isSpriteMaterial&&de.setValue(V,"center",J.center),de.setValue(V,"modelViewMatrix",J.modelViewMatrix),de.setValue(V,"normalMatrix",J.normalMatrix),de.setValue(V,"modelMatrix",J.matrixWorld),G.uniformsGroups!==void 0){let Me=G.uniformsGroups;
for(let qe=0,Wt=Me.length;qe<Wt;qe++){let Xn=Me[qe];Rt.update(Xn,$e),Rt.bind(Xn,$e)}}return $e}function ea(T,k){T.ambientLightColor.needsUpdate=k,T.sunLights.needsUpdate=k,T.sunLightShadows.needsUpdate=k,T.directionalLights.needsUpdate=k,T.directionalLightShadows.needsUpdate=k,T.pointLights.needsUpdate=k,T.pointLightShadows.needsUpdate=k,T.spotLights.needsUpdate=k,T.spotLightShadows.needsUpdate=k,T.rectAreaLights.needsUpdate=k,T.hemisphereLights.needsUpdate=k}function nr(T){return T.isMeshLambertMaterial||
T.isMeshToonMaterial||T.isMeshPhongMaterial||T.isMeshStandardMaterial||T.isShadowMaterial||T.isShaderMaterial&&T.lights===!0}this.getActiveCubeFace=function(){return $},this.getActiveMipmapLevel=function(){return nt},this.getRenderTarget=function(){return tt},this.setRenderTargetTextures=function(T,k,q){let G=Zt.get(T);G.__autoAllocateDepthBuffer=T.resolveDepthBuffer===!1,G.__autoAllocateDepthBuffer===!1&&(G.__useRenderToTexture=!1),Zt.get(T.texture).__webglTexture=k,Zt.get(T.depthTexture).__webglTexture=
G.__autoAllocateDepthBuffer?void 0:q,G.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(T,k){let q=Zt.get(T);q.__webglFramebuffer=k,q.__useDefaultFramebuffer=k===void 0},this.setRenderTarget=function(T,k=0,q=0){tt=T,$=k,nt=q;let G=null,J=!1,vt=!1;if(T){let Mt=Zt.get(T);if(Mt.__useDefaultFramebuffer!==void 0){Tt.bindFramebuffer(V.FRAMEBUFFER,Mt.__webglFramebuffer),yt.copy(T.viewport),St.copy(T.scissor),Bt=T.scissorTest,Tt.viewport(yt),Tt.scissor(St),Tt.setScissorTest(Bt),et=-1;return}else if(Mt.
__webglFramebuffer===void 0)Jt.setupRenderTarget(T);else if(Mt.__hasExternalTextures)Jt.rebindTextures(T,Zt.get(T.texture).__webglTexture,Zt.get(T.depthTexture).__webglTexture);else if(T.depthBuffer){let Xt=T.depthTexture;if(Mt.__boundDepthTexture!==Xt){if(Xt!==null&&Zt.has(Xt)&&(T.width!==Xt.image.width||T.height!==Xt.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Jt.setupDepthRenderbuffer(T)}}let ut=T.texture;(ut.isData3DTexture||
ut.isDataArrayTexture||ut.isCompressedArrayTexture)&&(vt=!0);let Pt=Zt.get(T).__webglFramebuffer;T.isWebGLCubeRenderTarget?(Array.isArray(Pt[k])?G=Pt[k][q]:G=Pt[k],J=!0):T.samples>0&&Jt.useMultisampledRTT(T)===!1?G=Zt.get(T).__webglMultisampledFramebuffer:Array.isArray(Pt)?G=Pt[q]:G=Pt,yt.copy(T.viewport),St.copy(T.scissor),Bt=T.scissorTest}else yt.copy(Gt).multiplyScalar(Ct).round(),St.copy(xe).multiplyScalar(Ct).round(),Bt=Te;if(q!==0&&(G=H),Tt.bindFramebuffer(V.FRAMEBUFFER,G)&&Tt.drawBuffers(
T,G),Tt.viewport(yt),Tt.scissor(St),Tt.setScissorTest(Bt),J){let Mt=Zt.get(T.texture);V.framebufferTexture2D(V.FRAMEBUFFER,V.COLOR_ATTACHMENT0,V.TEXTURE_CUBE_MAP_POSITIVE_X+k,Mt.__webglTexture,q)}else if(vt){let Mt=k;for(let ut=0;ut<T.textures.length;ut++){let Pt=Zt.get(T.textures[ut]);V.framebufferTextureLayer(V.FRAMEBUFFER,V.COLOR_ATTACHMENT0+ut,Pt.__webglTexture,q,Mt)}}else if(T!==null&&q!==0){let Mt=Zt.get(T.texture);V.framebufferTexture2D(V.FRAMEBUFFER,V.COLOR_ATTACHMENT0,V.TEXTURE_2D,Mt.__webglTexture,
q)}et=-1};function na(T){let k=Zt.get(T);return(k.__readFormat!==T.format||k.__readType!==T.type)&&(k.__readFormat=T.format,k.__readType=T.type,k.__formatReadable=Ie.textureFormatReadable(T.format),k.__typeReadable=Ie.textureTypeReadable(T.type)),k}this.readRenderTargetPixels=function(T,k,q,G,J,vt,Ot,Mt=0){if(!(T&&T.isWebGLRenderTarget)){Yt("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let ut=Zt.get(T).__webglFramebuffer;if(T.isWebGLCubeRenderTarget&&
Ot!==void 0&&(ut=ut[Ot]),Array.isArray(ut)&&(ut=ut[0]),ut){let Pt=Tt.getBoundFramebuffer(V.READ_FRAMEBUFFER);Tt.bindFramebuffer(V.READ_FRAMEBUFFER,ut);try{let Xt=T.textures[Mt],se=Xt.format,It=Xt.type;T.textures.length>1&&V.readBuffer(V.COLOR_ATTACHMENT0+Mt);let re=na(Xt);if(re.__formatReadable===!1){Yt("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(re.__typeReadable===!1){Yt("WebGLRenderer.readRenderTargetPixels: renderTarget is \
not in UnsignedByteType or implementation defined type.");return}k>=0&&k<=T.width-G&&q>=0&&q<=T.height-J&&V.readPixels(k,q,G,J,gt.convert(se),gt.convert(It),vt)}finally{Tt.bindFramebuffer(V.READ_FRAMEBUFFER,Pt)}}},this.readRenderTargetPixelsAsync=async function(T,k,q,G,J,vt,Ot,Mt=0){if(!(T&&T.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let ut=Zt.get(T).__webglFramebuffer;if(T.isWebGLCubeRenderTarget&&Ot!==void 0&&
(ut=ut[Ot]),Array.isArray(ut)&&(ut=ut[0]),ut)if(k>=0&&k<=T.width-G&&q>=0&&q<=T.height-J){let Pt=Tt.getBoundFramebuffer(V.READ_FRAMEBUFFER);Tt.bindFramebuffer(V.READ_FRAMEBUFFER,ut);let Xt=T.textures[Mt],se=Xt.format,It=Xt.type;T.textures.length>1&&V.readBuffer(V.COLOR_ATTACHMENT0+Mt);let re=na(Xt);if(re.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(re.__typeReadable===!1)throw new Error("\
THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Re=V.createBuffer();V.bindBuffer(V.PIXEL_PACK_BUFFER,Re),V.bufferData(V.PIXEL_PACK_BUFFER,vt.byteLength,V.STREAM_READ),V.readPixels(k,q,G,J,gt.convert(se),gt.convert(It),0),V.bindBuffer(V.PIXEL_PACK_BUFFER,null),Tt.bindFramebuffer(V.READ_FRAMEBUFFER,Pt);let _e=V.fenceSync(V.SYNC_GPU_COMMANDS_COMPLETE,0);return V.flush(),await ov(V,_e,4),V.bindBuffer(V.PIXEL_PACK_BUFFER,Re),
V.getBufferSubData(V.PIXEL_PACK_BUFFER,0,vt),V.bindBuffer(V.PIXEL_PACK_BUFFER,null),V.deleteBuffer(Re),V.deleteSync(_e),vt}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(T,k=null,q=0){let G=Math.pow(2,-q),J=Math.floor(T.image.width*G),vt=Math.floor(T.image.height*G),Ot=k!==null?k.x:0,Mt=k!==null?k.y:0;Jt.setTexture2D(T,0),Tt.activeTexture(V.TEXTURE0),V.copyTexSubImage2D(V.TEXTURE_2D,q,0,0,Ot,
Mt,J,vt),Tt.unbindTexture()},this.copyTextureToTexture=function(T,k,q=null,G=null,J=0,vt=0){let Ot,Mt,ut,Pt,Xt,se,It,re,Re,_e=T.isCompressedTexture?T.mipmaps[vt]:T.image;if(q!==null)Ot=q.max.x-q.min.x,Mt=q.max.y-q.min.y,ut=q.isBox3?q.max.z-q.min.z:1,Pt=q.min.x,Xt=q.min.y,se=q.isBox3?q.min.z:0;else{let de=Math.pow(2,-J);Ot=Math.floor(T.width*de),Mt=Math.floor(T.height*de),T.isDataArrayTexture?ut=_e.depth:T.isData3DTexture?ut=Math.floor(_e.depth*de):ut=1,Pt=0,Xt=0,se=0}G!==null?(It=G.x,re=G.y,Re=G.
z):(It=0,re=0,Re=0);let jt=gt.convert(k.format),Fe=gt.convert(k.type),Ft;k.isData3DTexture?(Jt.setTexture3D(k,0),Ft=V.TEXTURE_3D):k.isDataArrayTexture||k.isCompressedArrayTexture?(Jt.setTexture2DArray(k,0),Ft=V.TEXTURE_2D_ARRAY):(Jt.setTexture2D(k,0),Ft=V.TEXTURE_2D),Tt.activeTexture(V.TEXTURE0),Tt.pixelStorei(V.UNPACK_FLIP_Y_WEBGL,k.flipY),Tt.pixelStorei(V.UNPACK_PREMULTIPLY_ALPHA_WEBGL,k.premultiplyAlpha),Tt.pixelStorei(V.UNPACK_ALIGNMENT,k.unpackAlignment);let Ze=Tt.getParameter(V.UNPACK_ROW_LENGTH),
pe=Tt.getParameter(V.UNPACK_IMAGE_HEIGHT),Gn=Tt.getParameter(V.UNPACK_SKIP_PIXELS),$e=Tt.getParameter(V.UNPACK_SKIP_ROWS),ws=Tt.getParameter(V.UNPACK_SKIP_IMAGES);Tt.pixelStorei(V.UNPACK_ROW_LENGTH,_e.width),Tt.pixelStorei(V.UNPACK_IMAGE_HEIGHT,_e.height),Tt.pixelStorei(V.UNPACK_SKIP_PIXELS,Pt),Tt.pixelStorei(V.UNPACK_SKIP_ROWS,Xt),Tt.pixelStorei(V.UNPACK_SKIP_IMAGES,se);let Wn=T.isDataArrayTexture||T.isData3DTexture,fi=k.isDataArrayTexture||k.isData3DTexture;if(T.isDepthTexture){let de=Zt.get(T),
He=Zt.get(k),On=Zt.get(de.__renderTarget),Me=Zt.get(He.__renderTarget);Tt.bindFramebuffer(V.READ_FRAMEBUFFER,On.__webglFramebuffer),Tt.bindFramebuffer(V.DRAW_FRAMEBUFFER,Me.__webglFramebuffer);for(let qe=0;qe<ut;qe++)Wn&&(V.framebufferTextureLayer(V.READ_FRAMEBUFFER,V.COLOR_ATTACHMENT0,Zt.get(T).__webglTexture,J,se+qe),V.framebufferTextureLayer(V.DRAW_FRAMEBUFFER,V.COLOR_ATTACHMENT0,Zt.get(k).__webglTexture,vt,Re+qe)),V.blitFramebuffer(Pt,Xt,Pt+Ot,Xt+Mt,It,re,It+Ot,re+Mt,V.DEPTH_BUFFER_BIT,V.NEAREST);
Tt.bindFramebuffer(V.READ_FRAMEBUFFER,null),Tt.bindFramebuffer(V.DRAW_FRAMEBUFFER,null)}else if(J!==0||T.isRenderTargetTexture||Zt.has(T)){let de=Zt.get(T),He=Zt.get(k);Tt.bindFramebuffer(V.READ_FRAMEBUFFER,Y),Tt.bindFramebuffer(V.DRAW_FRAMEBUFFER,it);for(let On=0;On<ut;On++)Wn?V.framebufferTextureLayer(V.READ_FRAMEBUFFER,V.COLOR_ATTACHMENT0,de.__webglTexture,J,se+On):V.framebufferTexture2D(V.READ_FRAMEBUFFER,V.COLOR_ATTACHMENT0,V.TEXTURE_2D,de.__webglTexture,J),fi?V.framebufferTextureLayer(V.DRAW_FRAMEBUFFER,
V.COLOR_ATTACHMENT0,He.__webglTexture,vt,Re+On):V.framebufferTexture2D(V.DRAW_FRAMEBUFFER,V.COLOR_ATTACHMENT0,V.TEXTURE_2D,He.__webglTexture,vt),J!==0?V.blitFramebuffer(Pt,Xt,Pt+Ot,Xt+Mt,It,re,It+Ot,re+Mt,V.COLOR_BUFFER_BIT,V.NEAREST):fi?V.copyTexSubImage3D(Ft,vt,It,re,Re+On,Pt,Xt,Ot,Mt):V.copyTexSubImage2D(Ft,vt,It,re,Pt,Xt,Ot,Mt);Tt.bindFramebuffer(V.READ_FRAMEBUFFER,null),Tt.bindFramebuffer(V.DRAW_FRAMEBUFFER,null)}else fi?T.isDataTexture||T.isData3DTexture?V.texSubImage3D(Ft,vt,It,re,Re,Ot,Mt,
ut,jt,Fe,_e.data):k.isCompressedArrayTexture?V.compressedTexSubImage3D(Ft,vt,It,re,Re,_e.width,_e.height,ut,jt,_e.data):V.texSubImage3D(Ft,vt,It,re,Re,Ot,Mt,ut,jt,Fe,_e):T.isDataTexture?V.texSubImage2D(V.TEXTURE_2D,vt,It,re,Ot,Mt,jt,Fe,_e.data):T.isCompressedTexture?V.compressedTexSubImage2D(V.TEXTURE_2D,vt,It,re,_e.width,_e.height,jt,_e.data):V.texSubImage2D(V.TEXTURE_2D,vt,It,re,Ot,Mt,jt,Fe,_e);Tt.pixelStorei(V.UNPACK_ROW_LENGTH,Ze),Tt.pixelStorei(V.UNPACK_IMAGE_HEIGHT,pe),Tt.pixelStorei(V.UNPACK_SKIP_PIXELS,
Gn),Tt.pixelStorei(V.UNPACK_SKIP_ROWS,$e),Tt.pixelStorei(V.UNPACK_SKIP_IMAGES,ws),vt===0&&k.generateMipmaps===!0&&k.mipmapsAutoUpdate===!0&&V.generateMipmap(Ft),Tt.unbindTexture()},this.initRenderTarget=function(T){Zt.get(T).__webglFramebuffer===void 0&&Jt.setupRenderTarget(T)},this.initTexture=function(T){T.isCubeTexture?Jt.setTextureCube(T,0):T.isData3DTexture?Jt.setTexture3D(T,0):T.isDataArrayTexture||T.isCompressedArrayTexture?Jt.setTexture2DArray(T,0):Jt.setTexture2D(T,0),Tt.unbindTexture()},
this.resetState=function(){$=0,nt=0,tt=null,Tt.reset(),At.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return oi}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(t){this._outputColorSpace=t;let e=this.getContext();e.drawingBufferColorSpace=ce._getDrawingBufferColorSpace(t),e.unpackColorSpace=ce._getUnpackColorSpace()}};var Wv={type:"change"},rp={type:"start"},Zv={type:"end"},Mu=new Fi,Xv=new $n,QT=Math.cos(70*Zo.DEG2RAD),an=new X,Vn=2*Math.PI,Se={NONE:-1,ROTATE:0,DOLLY:1,PAN:2,TOUCH_ROTATE:3,TOUCH_PAN:4,TOUCH_DOLLY_PAN:5,TOUCH_DOLLY_ROTATE:6},sp=1e-6,wu=class extends cl{constructor(t,e=null){super(t,e),this.state=Se.NONE,this.target=new X,this.cursor=new X,this.minDistance=0,this.maxDistance=1/0,this.minZoom=0,this.maxZoom=1/0,this.minTargetRadius=0,this.maxTargetRadius=1/0,this.minPolarAngle=0,this.maxPolarAngle=
Math.PI,this.minAzimuthAngle=-1/0,this.maxAzimuthAngle=1/0,this.enableDamping=!1,this.dampingFactor=.05,this.enableZoom=!0,this.zoomSpeed=1,this.enableRotate=!0,this.rotateSpeed=1,this.keyRotateSpeed=1,this.enablePan=!0,this.panSpeed=1,this.screenSpacePanning=!0,this.keyPanSpeed=7,this.zoomToCursor=!1,this.autoRotate=!1,this.autoRotateSpeed=2,this.keys={LEFT:"ArrowLeft",UP:"ArrowUp",RIGHT:"ArrowRight",BOTTOM:"ArrowDown"},this.mouseButtons={LEFT:qs.ROTATE,MIDDLE:qs.DOLLY,RIGHT:qs.PAN},this.touches=
{ONE:Ys.ROTATE,TWO:Ys.DOLLY_PAN},this.target0=this.target.clone(),this.position0=this.object.position.clone(),this.zoom0=this.object.zoom,this._cursorStyle="",this._domElementKeyEvents=null,this._lastPosition=new X,this._lastQuaternion=new vn,this._lastTargetPosition=new X,this._quat=new vn().setFromUnitVectors(t.up,new X(0,1,0)),this._quatInverse=this._quat.clone().invert(),this._spherical=new zo,this._sphericalDelta=new zo,this._scale=1,this._panOffset=new X,this._rotateStart=new zt,this._rotateEnd=
new zt,this._rotateDelta=new zt,this._panStart=new zt,this._panEnd=new zt,this._panDelta=new zt,this._dollyStart=new zt,this._dollyEnd=new zt,this._dollyDelta=new zt,this._dollyDirection=new X,this._mouse=new zt,this._performCursorZoom=!1,this._pointers=[],this._pointerPositions={},this._controlActive=!1,this._onPointerMove=eE.bind(this),this._onPointerDown=tE.bind(this),this._onPointerUp=nE.bind(this),this._onContextMenu=cE.bind(this),this._onMouseWheel=rE.bind(this),this._onKeyDown=oE.bind(this),
this._onTouchStart=aE.bind(this),this._onTouchMove=lE.bind(this),this._onMouseDown=iE.bind(this),this._onMouseMove=sE.bind(this),this._interceptControlDown=hE.bind(this),this._interceptControlUp=uE.bind(this),this.domElement!==null&&this.connect(this.domElement),this.update()}set cursorStyle(t){this._cursorStyle=t,t==="grab"?this.domElement.style.cursor="grab":this.domElement.style.cursor=""}get cursorStyle(){return this._cursorStyle}connect(t){super.connect(t),this.domElement.addEventListener("\
pointerdown",this._onPointerDown),this.domElement.addEventListener("pointercancel",this._onPointerUp),this.domElement.addEventListener("contextmenu",this._onContextMenu),this.domElement.addEventListener("wheel",this._onMouseWheel,{passive:!1}),this.domElement.ownerDocument.addEventListener("keydown",this._interceptControlDown,{passive:!0,capture:!0}),this.domElement.style.touchAction="none"}disconnect(){this.state=Se.NONE,this.domElement.removeEventListener("pointerdown",this._onPointerDown),this.
domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.domElement.removeEventListener("pointercancel",this._onPointerUp),this.domElement.removeEventListener("wheel",this._onMouseWheel),this.domElement.removeEventListener("contextmenu",this._onContextMenu),this.stopListenToKeyEvents(),this.domElement.ownerDocument.removeEventListener("keydown",this._interceptControlDown,{capture:!0}),this.
domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{capture:!0}),this._controlActive=!1,this._pointers.length=0,this._pointerPositions={},this.domElement.style.touchAction="",this._cursorStyle==="grab"&&(this.domElement.style.cursor="")}dispose(){this.disconnect()}getPolarAngle(){return this._spherical.phi}getAzimuthalAngle(){return this._spherical.theta}getDistance(){return this.object.position.distanceTo(this.target)}listenToKeyEvents(t){t.addEventListener("keydown",
this._onKeyDown),this._domElementKeyEvents=t}stopListenToKeyEvents(){this._domElementKeyEvents!==null&&(this._domElementKeyEvents.removeEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=null)}saveState(){this.target0.copy(this.target),this.position0.copy(this.object.position),this.zoom0=this.object.zoom}reset(){this.target.copy(this.target0),this.object.position.copy(this.position0),this.object.zoom=this.zoom0,this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0),this.object.
updateProjectionMatrix(),this.dispatchEvent(Wv),this.update(),this.state=Se.NONE}pan(t,e){this._pan(t,e),this.update()}dollyIn(t){this._dollyIn(t),this.update()}dollyOut(t){this._dollyOut(t),this.update()}rotateLeft(t){this._rotateLeft(t),this.update()}rotateUp(t){this._rotateUp(t),this.update()}update(t=null){let e=this.object.position;an.copy(e).sub(this.target),an.applyQuaternion(this._quat),this._spherical.setFromVector3(an),this.autoRotate&&this.state===Se.NONE&&this._rotateLeft(this._getAutoRotationAngle(
t)),this.enableDamping?(this._spherical.theta+=this._sphericalDelta.theta*this.dampingFactor,this._spherical.phi+=this._sphericalDelta.phi*this.dampingFactor):(this._spherical.theta+=this._sphericalDelta.theta,this._spherical.phi+=this._sphericalDelta.phi);let n=this.minAzimuthAngle,r=this.maxAzimuthAngle;isFinite(n)&&isFinite(r)&&(n<-Math.PI?n+=Vn:n>Math.PI&&(n-=Vn),r<-Math.PI?r+=Vn:r>Math.PI&&(r-=Vn),n<=r?this._spherical.theta=Math.max(n,Math.min(r,this._spherical.theta)):this._spherical.theta=
this._spherical.theta>(n+r)/2?Math.max(n,this._spherical.theta):Math.min(r,this._spherical.theta)),this._spherical.phi=Math.max(this.minPolarAngle,Math.min(this.maxPolarAngle,this._spherical.phi)),this._spherical.makeSafe(),this.enableDamping===!0?this.target.addScaledVector(this._panOffset,this.dampingFactor):this.target.add(this._panOffset),this.target.sub(this.cursor),this.target.clampLength(this.minTargetRadius,this.maxTargetRadius),this.target.add(this.cursor);let o=!1;if(this.zoomToCursor&&
this._performCursorZoom||this.object.isOrthographicCamera)this._spherical.radius=this._clampDistance(this._spherical.radius);else{let l=this._spherical.radius;this._spherical.radius=this._clampDistance(this._spherical.radius*this._scale),o=l!=this._spherical.radius}if(an.setFromSpherical(this._spherical),an.applyQuaternion(this._quatInverse),e.copy(this.target).add(an),this.object.lookAt(this.target),this.enableDamping===!0?(this._sphericalDelta.theta*=1-this.dampingFactor,this._sphericalDelta.phi*=
1-this.dampingFactor,this._panOffset.multiplyScalar(1-this.dampingFactor)):(this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0)),this.zoomToCursor&&this._performCursorZoom){let l=null;if(this.object.isPerspectiveCamera){let c=an.length();l=this._clampDistance(c*this._scale);let u=c-l;this.object.position.addScaledVector(this._dollyDirection,u),this.object.updateMatrixWorld(),o=!!u}else if(this.object.isOrthographicCamera){let c=new X(this._mouse.x,this._mouse.y,0);c.unproject(this.object);
let u=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),this.object.updateProjectionMatrix(),o=u!==this.object.zoom;let d=new X(this._mouse.x,this._mouse.y,0);d.unproject(this.object),this.object.position.sub(d).add(c),this.object.updateMatrixWorld(),l=an.length()}else console.warn("WARNING: OrbitControls.js encountered an unknown camera type - zoom to cursor disabled."),this.zoomToCursor=!1;l!==null&&(this.screenSpacePanning?this.target.
set(0,0,-1).transformDirection(this.object.matrix).multiplyScalar(l).add(this.object.position):(Mu.origin.copy(this.object.position),Mu.direction.set(0,0,-1).transformDirection(this.object.matrix),Math.abs(this.object.up.dot(Mu.direction))<QT?this.object.lookAt(this.target):(Xv.setFromNormalAndCoplanarPoint(this.object.up,this.target),Mu.intersectPlane(Xv,this.target))))}else if(this.object.isOrthographicCamera){let l=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,
this.object.zoom/this._scale)),l!==this.object.zoom&&(this.object.updateProjectionMatrix(),o=!0)}return this._scale=1,this._performCursorZoom=!1,o||this._lastPosition.distanceToSquared(this.object.position)>sp||8*(1-this._lastQuaternion.dot(this.object.quaternion))>sp||this._lastTargetPosition.distanceToSquared(this.target)>sp?(this.dispatchEvent(Wv),this._lastPosition.copy(this.object.position),this._lastQuaternion.copy(this.object.quaternion),this._lastTargetPosition.copy(this.target),!0):!1}_getAutoRotationAngle(t){
return t!==null?Vn/60*this.autoRotateSpeed*t:Vn/60/60*this.autoRotateSpeed}_getZoomScale(t){let e=Math.abs(t*.01);return Math.pow(.95,this.zoomSpeed*e)}_rotateLeft(t){this._sphericalDelta.theta-=t}_rotateUp(t){this._sphericalDelta.phi-=t}_panLeft(t,e){an.setFromMatrixColumn(e,0),an.multiplyScalar(-t),this._panOffset.add(an)}_panUp(t,e){this.screenSpacePanning===!0?an.setFromMatrixColumn(e,1):(an.setFromMatrixColumn(e,0),an.crossVectors(this.object.up,an)),an.multiplyScalar(t),this._panOffset.add(
an)}_pan(t,e){let n=this.domElement;if(this.object.isPerspectiveCamera){let r=this.object.position;an.copy(r).sub(this.target);let o=an.length();o*=Math.tan(this.object.fov/2*Math.PI/180),this._panLeft(2*t*o/n.clientHeight,this.object.matrix),this._panUp(2*e*o/n.clientHeight,this.object.matrix)}else this.object.isOrthographicCamera?(this._panLeft(t*(this.object.right-this.object.left)/this.object.zoom/n.clientWidth,this.object.matrix),this._panUp(e*(this.object.top-this.object.bottom)/this.object.
zoom/n.clientHeight,this.object.matrix)):(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - pan disabled."),this.enablePan=!1)}_dollyOut(t){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale/=t:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_dollyIn(t){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale*=t:(console.warn("WARNING: OrbitControls.\
js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_updateZoomParameters(t,e){if(!this.zoomToCursor)return;this._performCursorZoom=!0;let n=this.domElement.getBoundingClientRect(),r=t-n.left,o=e-n.top,l=n.width,c=n.height;this._mouse.x=r/l*2-1,this._mouse.y=-(o/c)*2+1,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()}_clampDistance(t){return Math.max(this.minDistance,Math.min(this.maxDistance,t))}_handleMouseDownRotate(t){
this._rotateStart.set(t.clientX,t.clientY)}_handleMouseDownDolly(t){this._updateZoomParameters(t.clientX,t.clientY),this._dollyStart.set(t.clientX,t.clientY)}_handleMouseDownPan(t){this._panStart.set(t.clientX,t.clientY)}_handleMouseMoveRotate(t){this._rotateEnd.set(t.clientX,t.clientY),this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let e=this.domElement;this._rotateLeft(Vn*this._rotateDelta.x/e.clientHeight),this._rotateUp(Vn*this._rotateDelta.y/
e.clientHeight),this._rotateStart.copy(this._rotateEnd),this.update()}_handleMouseMoveDolly(t){this._dollyEnd.set(t.clientX,t.clientY),this._dollyDelta.subVectors(this._dollyEnd,this._dollyStart),this._dollyDelta.y>0?this._dollyOut(this._getZoomScale(this._dollyDelta.y)):this._dollyDelta.y<0&&this._dollyIn(this._getZoomScale(this._dollyDelta.y)),this._dollyStart.copy(this._dollyEnd),this.zoomToCursor&&(this._performCursorZoom=!0,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.
object).sub(this.object.position).normalize()),this.update()}_handleMouseMovePan(t){this._panEnd.set(t.clientX,t.clientY),this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd),this.update()}_handleMouseWheel(t){this._updateZoomParameters(t.clientX,t.clientY),t.deltaY<0?this._dollyIn(this._getZoomScale(t.deltaY)):t.deltaY>0&&this._dollyOut(this._getZoomScale(t.deltaY)),this.update()}_handleKeyDown(t){
let e=!1;switch(t.code){case this.keys.UP:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateUp(Vn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,this.keyPanSpeed),e=!0;break;case this.keys.BOTTOM:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateUp(-Vn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,-this.keyPanSpeed),e=!0;break;case this.keys.LEFT:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateLeft(
Vn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(this.keyPanSpeed,0),e=!0;break;case this.keys.RIGHT:t.ctrlKey||t.metaKey||t.shiftKey?this.enableRotate&&this._rotateLeft(-Vn*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(-this.keyPanSpeed,0),e=!0;break}e&&(t.preventDefault(),this.update())}_handleTouchStartRotate(t){if(this._pointers.length===1)this._rotateStart.set(t.pageX,t.pageY);else{let e=this._getSecondPointerPosition(t),n=.5*(t.pageX+
e.x),r=.5*(t.pageY+e.y);this._rotateStart.set(n,r)}}_handleTouchStartPan(t){if(this._pointers.length===1)this._panStart.set(t.pageX,t.pageY);else{let e=this._getSecondPointerPosition(t),n=.5*(t.pageX+e.x),r=.5*(t.pageY+e.y);this._panStart.set(n,r)}}_handleTouchStartDolly(t){let e=this._getSecondPointerPosition(t),n=t.pageX-e.x,r=t.pageY-e.y,o=Math.sqrt(n*n+r*r);this._dollyStart.set(0,o)}_handleTouchStartDollyPan(t){this.enableZoom&&this._handleTouchStartDolly(t),this.enablePan&&this._handleTouchStartPan(
t)}_handleTouchStartDollyRotate(t){this.enableZoom&&this._handleTouchStartDolly(t),this.enableRotate&&this._handleTouchStartRotate(t)}_handleTouchMoveRotate(t){if(this._pointers.length==1)this._rotateEnd.set(t.pageX,t.pageY);else{let n=this._getSecondPointerPosition(t),r=.5*(t.pageX+n.x),o=.5*(t.pageY+n.y);this._rotateEnd.set(r,o)}this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let e=this.domElement;this._rotateLeft(Vn*this._rotateDelta.x/e.clientHeight),
this._rotateUp(Vn*this._rotateDelta.y/e.clientHeight),this._rotateStart.copy(this._rotateEnd)}_handleTouchMovePan(t){if(this._pointers.length===1)this._panEnd.set(t.pageX,t.pageY);else{let e=this._getSecondPointerPosition(t),n=.5*(t.pageX+e.x),r=.5*(t.pageY+e.y);this._panEnd.set(n,r)}this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd)}_handleTouchMoveDolly(t){let e=this._getSecondPointerPosition(
t),n=t.pageX-e.x,r=t.pageY-e.y,o=Math.sqrt(n*n+r*r);this._dollyEnd.set(0,o),this._dollyDelta.set(0,Math.pow(this._dollyEnd.y/this._dollyStart.y,this.zoomSpeed)),this._dollyOut(this._dollyDelta.y),this._dollyStart.copy(this._dollyEnd);let l=(t.pageX+e.x)*.5,c=(t.pageY+e.y)*.5;this._updateZoomParameters(l,c)}_handleTouchMoveDollyPan(t){this.enableZoom&&this._handleTouchMoveDolly(t),this.enablePan&&this._handleTouchMovePan(t)}_handleTouchMoveDollyRotate(t){this.enableZoom&&this._handleTouchMoveDolly(
t),this.enableRotate&&this._handleTouchMoveRotate(t)}_addPointer(t){this._pointers.push(t.pointerId)}_removePointer(t){delete this._pointerPositions[t.pointerId];for(let e=0;e<this._pointers.length;e++)if(this._pointers[e]==t.pointerId){this._pointers.splice(e,1);return}}_isTrackingPointer(t){for(let e=0;e<this._pointers.length;e++)if(this._pointers[e]==t.pointerId)return!0;return!1}_trackPointer(t){let e=this._pointerPositions[t.pointerId];e===void 0&&(e=new zt,this._pointerPositions[t.pointerId]=
e),e.set(t.pageX,t.pageY)}_getSecondPointerPosition(t){let e=t.pointerId===this._pointers[0]?this._pointers[1]:this._pointers[0];return this._pointerPositions[e]}_customWheelEvent(t){let e=t.deltaMode,n={clientX:t.clientX,clientY:t.clientY,deltaY:t.deltaY};switch(e){case 1:n.deltaY*=16;break;case 2:n.deltaY*=100;break}return t.ctrlKey&&!this._controlActive&&(n.deltaY*=10),n}};function tE(i){this.enabled!==!1&&(this._pointers.length===0&&(this.domElement.setPointerCapture(i.pointerId),this.domElement.
ownerDocument.addEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.addEventListener("pointerup",this._onPointerUp)),!this._isTrackingPointer(i)&&(this._addPointer(i),i.pointerType==="touch"?this._onTouchStart(i):this._onMouseDown(i),this._cursorStyle==="grab"&&(this.domElement.style.cursor="grabbing")))}function eE(i){this.enabled!==!1&&(i.pointerType==="touch"?this._onTouchMove(i):this._onMouseMove(i))}function nE(i){switch(this._removePointer(i),this._pointers.length){case 0:
this.domElement.releasePointerCapture(i.pointerId),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.dispatchEvent(Zv),this.state=Se.NONE,this._cursorStyle==="grab"&&(this.domElement.style.cursor="grab");break;case 1:let t=this._pointers[0],e=this._pointerPositions[t];this._onTouchStart({pointerId:t,pageX:e.x,pageY:e.y});break}}function iE(i){let t;switch(i.button){case 0:t=this.
mouseButtons.LEFT;break;case 1:t=this.mouseButtons.MIDDLE;break;case 2:t=this.mouseButtons.RIGHT;break;default:t=-1}switch(t){case qs.DOLLY:if(this.enableZoom===!1)return;this._handleMouseDownDolly(i),this.state=Se.DOLLY;break;case qs.ROTATE:if(i.ctrlKey||i.metaKey||i.shiftKey){if(this.enablePan===!1)return;this._handleMouseDownPan(i),this.state=Se.PAN}else{if(this.enableRotate===!1)return;this._handleMouseDownRotate(i),this.state=Se.ROTATE}break;case qs.PAN:if(i.ctrlKey||i.metaKey||i.shiftKey){
if(this.enableRotate===!1)return;this._handleMouseDownRotate(i),this.state=Se.ROTATE}else{if(this.enablePan===!1)return;this._handleMouseDownPan(i),this.state=Se.PAN}break;default:this.state=Se.NONE}this.state!==Se.NONE&&this.dispatchEvent(rp)}function sE(i){switch(this.state){case Se.ROTATE:if(this.enableRotate===!1)return;this._handleMouseMoveRotate(i);break;case Se.DOLLY:if(this.enableZoom===!1)return;this._handleMouseMoveDolly(i);break;case Se.PAN:if(this.enablePan===!1)return;this._handleMouseMovePan(
i);break}}function rE(i){this.enabled===!1||this.enableZoom===!1||this.state!==Se.NONE||(i.preventDefault(),this.dispatchEvent(rp),this._handleMouseWheel(this._customWheelEvent(i)),this.dispatchEvent(Zv))}function oE(i){this.enabled!==!1&&this._handleKeyDown(i)}function aE(i){switch(this._trackPointer(i),this._pointers.length){case 1:switch(this.touches.ONE){case Ys.ROTATE:if(this.enableRotate===!1){this.state=Se.NONE;break}this._handleTouchStartRotate(i),this.state=Se.TOUCH_ROTATE;break;case Ys.
PAN:if(this.enablePan===!1){this.state=Se.NONE;break}this._handleTouchStartPan(i),this.state=Se.TOUCH_PAN;break;default:this.state=Se.NONE}break;case 2:switch(this.touches.TWO){case Ys.DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchStartDollyPan(i),this.state=Se.TOUCH_DOLLY_PAN;break;case Ys.DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchStartDollyRotate(i),this.state=Se.TOUCH_DOLLY_ROTATE;break;default:this.state=Se.NONE}break;default:
this.state=Se.NONE}this.state!==Se.NONE&&this.dispatchEvent(rp)}function lE(i){switch(this._trackPointer(i),this.state){case Se.TOUCH_ROTATE:if(this.enableRotate===!1)return;this._handleTouchMoveRotate(i),this.update();break;case Se.TOUCH_PAN:if(this.enablePan===!1)return;this._handleTouchMovePan(i),this.update();break;case Se.TOUCH_DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchMoveDollyPan(i),this.update();break;case Se.TOUCH_DOLLY_ROTATE:if(this.enableZoom===!1&&
this.enableRotate===!1)return;this._handleTouchMoveDollyRotate(i),this.update();break;default:this.state=Se.NONE}}function cE(i){this.enabled!==!1&&i.preventDefault()}function hE(i){i.key==="Control"&&(this._controlActive=!0,this.domElement.ownerDocument.addEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}function uE(i){i.key==="Control"&&(this._controlActive=!1,this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}var dE=new Float64Array(1),YP=new Int32Array(dE.buffer);function op(i,t){if(t===Df)return console.warn("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Geometry already defined as triangles."),i;if(t===Xo||t===xl){let e=i.getIndex();if(e===null){let o=[],l=i.getAttribute("position");if(l!==void 0){for(let c=0;c<l.count;c++)o.push(c);i.setIndex(o),e=i.getIndex()}else return console.error("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Undefined position attribute. Processing not possible."),i}let n=e.count-2,r=[];if(t===Xo)for(let o=1;o<=n;o++)r.push(
e.getX(0)),r.push(e.getX(o)),r.push(e.getX(o+1));else for(let o=0;o<n;o++)o%2===0?(r.push(e.getX(o)),r.push(e.getX(o+1)),r.push(e.getX(o+2))):(r.push(e.getX(o+2)),r.push(e.getX(o+1)),r.push(e.getX(o)));return r.length/3!==n&&console.error("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Unable to generate correct amount of triangles."),i.setIndex(r),i.clearGroups(),i}else return console.error("THREE.BufferGeometryUtils.toTrianglesDrawMode(): Unknown draw mode:",t),i}function qv(i){let t=new Map,e=new Map,n=i.clone();return Yv(i,n,function(r,o){t.set(o,r),e.set(r,o)}),n.traverse(function(r){if(!r.isSkinnedMesh)return;let o=r,l=t.get(r),c=l.skeleton.bones;o.skeleton=l.skeleton.clone(),o.bindMatrix.copy(l.bindMatrix),o.skeleton.bones=c.map(function(u){return e.get(u)}),o.bind(o.skeleton,o.bindMatrix)}),n}function Yv(i,t,e){e(i,t);for(let n=0;n<i.children.length;n++)Yv(i.children[n],t.children[n],e)}var Tu=class extends zi{constructor(t){super(t),this.dracoLoader=null,this.ktx2Loader=null,this.meshoptDecoder=null,this.pluginCallbacks=[],this.register(function(e){return new fp(e)}),this.register(function(e){return new pp(e)}),this.register(function(e){return new mp(e)}),this.register(function(e){return new wp(e)}),this.register(function(e){return new Tp(e)}),this.register(function(e){return new Ep(e)}),this.register(function(e){return new gp(e)}),this.register(function(e){return new vp(e)}),
this.register(function(e){return new yp(e)}),this.register(function(e){return new xp(e)}),this.register(function(e){return new dp(e)}),this.register(function(e){return new Sp(e)}),this.register(function(e){return new _p(e)}),this.register(function(e){return new Mp(e)}),this.register(function(e){return new bp(e)}),this.register(function(e){return new hp(e)}),this.register(function(e){return new Eu(e,he.EXT_MESHOPT_COMPRESSION)}),this.register(function(e){return new Eu(e,he.KHR_MESHOPT_COMPRESSION)}),
this.register(function(e){return new Ap(e)})}load(t,e,n,r){let o=this,l;if(this.resourcePath!=="")l=this.resourcePath;else if(this.path!==""){let d=Ss.extractUrlBase(t);l=Ss.resolveURL(d,this.path)}else l=Ss.extractUrlBase(t);this.manager.itemStart(t);let c=function(d){r?r(d):console.error(d),o.manager.itemError(t),o.manager.itemEnd(t)},u=new Uo(this.manager);u.setPriority(this.priority),u.setCache(this.cache),u.setPath(this.path),u.setResponseType("arraybuffer"),u.setRequestHeader(this.requestHeader),
u.setWithCredentials(this.withCredentials),u.load(t,function(d){try{o.parse(d,l,function(f){e(f),o.manager.itemEnd(t)},c)}catch(f){c(f)}},n,c)}setDRACOLoader(t){return this.dracoLoader=t,this}setKTX2Loader(t){return this.ktx2Loader=t,this}setMeshoptDecoder(t){return this.meshoptDecoder=t,this}register(t){return this.pluginCallbacks.indexOf(t)===-1&&this.pluginCallbacks.push(t),this}unregister(t){return this.pluginCallbacks.indexOf(t)!==-1&&this.pluginCallbacks.splice(this.pluginCallbacks.indexOf(
t),1),this}parse(t,e,n,r){let o,l={},c={},u=new TextDecoder;if(typeof t=="string")o=JSON.parse(t);else if(t instanceof ArrayBuffer)if(u.decode(new Uint8Array(t,0,4))===Qv){try{l[he.KHR_BINARY_GLTF]=new Cp(t)}catch(g){r&&r(g);return}o=JSON.parse(l[he.KHR_BINARY_GLTF].content)}else o=JSON.parse(u.decode(t));else o=t;if(o.asset===void 0||o.asset.version[0]<2){r&&r(new Error("THREE.GLTFLoader: Unsupported asset. glTF versions >=2.0 are supported."));return}let d=new Op(o,{path:e||this.resourcePath||
"",crossOrigin:this.crossOrigin,priority:this.priority,cache:this.cache,withCredentials:this.withCredentials,requestHeader:this.requestHeader,manager:this.manager,ktx2Loader:this.ktx2Loader,meshoptDecoder:this.meshoptDecoder});d.fileLoader.setRequestHeader(this.requestHeader);for(let f=0;f<this.pluginCallbacks.length;f++){let g=this.pluginCallbacks[f](d);g.name||console.error("THREE.GLTFLoader: Invalid plugin found: missing name"),c[g.name]=g,l[g.name]=!0}if(o.extensionsUsed)for(let f=0;f<o.extensionsUsed.
length;++f){let g=o.extensionsUsed[f],_=o.extensionsRequired||[];switch(g){case he.KHR_MATERIALS_UNLIT:l[g]=new up;break;case he.KHR_DRACO_MESH_COMPRESSION:l[g]=new Rp(o,this.dracoLoader);break;case he.KHR_TEXTURE_TRANSFORM:l[g]=new Pp;break;case he.KHR_MESH_QUANTIZATION:l[g]=new Lp;break;default:_.indexOf(g)>=0&&c[g]===void 0&&console.warn('THREE.GLTFLoader: Unknown extension "'+g+'".')}}d.setExtensions(l),d.setPlugins(c),d.parse(n,r)}parseAsync(t,e){let n=this;return new Promise(function(r,o){
n.parse(t,e,r,o)})}};function fE(){let i={};return{get:function(t){return i[t]},add:function(t,e){i[t]=e},remove:function(t){delete i[t]},removeAll:function(){i={}}}}function Ve(i,t,e){let n=i.json.materials[t];return n.extensions&&n.extensions[e]?n.extensions[e]:null}var he={KHR_BINARY_GLTF:"KHR_binary_glTF",KHR_DRACO_MESH_COMPRESSION:"KHR_draco_mesh_compression",KHR_LIGHTS_PUNCTUAL:"KHR_lights_punctual",KHR_MATERIALS_CLEARCOAT:"KHR_materials_clearcoat",KHR_MATERIALS_DIFFUSE_ROUGHNESS:"KHR_mate\
rials_diffuse_roughness",KHR_MATERIALS_DISPERSION:"KHR_materials_dispersion",KHR_MATERIALS_IOR:"KHR_materials_ior",KHR_MATERIALS_SHEEN:"KHR_materials_sheen",KHR_MATERIALS_SPECULAR:"KHR_materials_specular",KHR_MATERIALS_TRANSMISSION:"KHR_materials_transmission",KHR_MATERIALS_IRIDESCENCE:"KHR_materials_iridescence",KHR_MATERIALS_ANISOTROPY:"KHR_materials_anisotropy",KHR_MATERIALS_UNLIT:"KHR_materials_unlit",KHR_MATERIALS_VOLUME:"KHR_materials_volume",KHR_TEXTURE_BASISU:"KHR_texture_basisu",KHR_TEXTURE_TRANSFORM:"\
KHR_texture_transform",KHR_MESH_QUANTIZATION:"KHR_mesh_quantization",KHR_MATERIALS_EMISSIVE_STRENGTH:"KHR_materials_emissive_strength",EXT_MATERIALS_BUMP:"EXT_materials_bump",EXT_TEXTURE_WEBP:"EXT_texture_webp",EXT_TEXTURE_AVIF:"EXT_texture_avif",EXT_MESHOPT_COMPRESSION:"EXT_meshopt_compression",KHR_MESHOPT_COMPRESSION:"KHR_meshopt_compression",EXT_MESH_GPU_INSTANCING:"EXT_mesh_gpu_instancing"},hp=class{constructor(t){this.parser=t,this.name=he.KHR_LIGHTS_PUNCTUAL,this.cache={refs:{},uses:{}}}_markDefs(){
let t=this.parser,e=this.parser.json.nodes||[];for(let n=0,r=e.length;n<r;n++){let o=e[n];o.extensions&&o.extensions[this.name]&&o.extensions[this.name].light!==void 0&&t._addNodeRef(this.cache,o.extensions[this.name].light)}}_loadLight(t){let e=this.parser,n="light:"+t,r=e.cache.get(n);if(r)return r;let o=e.json,u=((o.extensions&&o.extensions[this.name]||{}).lights||[])[t],d,f=new Kt(16777215);u.color!==void 0&&f.setRGB(u.color[0],u.color[1],u.color[2],Tn);let g=u.range!==void 0?u.range:0;switch(u.
type){case"directional":d=new Nr(f),d.target.position.set(0,0,-1),d.add(d.target);break;case"point":d=new al(f),d.distance=g;break;case"spot":d=new ol(f),d.distance=g,u.spot=u.spot||{},u.spot.innerConeAngle=u.spot.innerConeAngle!==void 0?u.spot.innerConeAngle:0,u.spot.outerConeAngle=u.spot.outerConeAngle!==void 0?u.spot.outerConeAngle:Math.PI/4,d.angle=u.spot.outerConeAngle,d.penumbra=1-u.spot.innerConeAngle/u.spot.outerConeAngle,d.target.position.set(0,0,-1),d.add(d.target);break;default:throw new Error(
"THREE.GLTFLoader: Unexpected light type: "+u.type)}return d.position.set(0,0,0),Yi(d,u),u.intensity!==void 0&&(d.intensity=u.intensity),d.name=e.createUniqueName(u.name||"light_"+t),r=Promise.resolve(d),e.cache.add(n,r),r}getDependency(t,e){if(t==="light")return this._loadLight(e)}createNodeAttachment(t){let e=this,n=this.parser,o=n.json.nodes[t],c=(o.extensions&&o.extensions[this.name]||{}).light;return c===void 0?null:this._loadLight(c).then(function(u){return n._getNodeRef(e.cache,c,u)})}},up=class{constructor(){
this.name=he.KHR_MATERIALS_UNLIT}getMaterialType(){return li}extendParams(t,e,n){let r=[];t.color=new Kt(1,1,1),t.opacity=1;let o=e.pbrMetallicRoughness;if(o){if(Array.isArray(o.baseColorFactor)){let l=o.baseColorFactor;t.color.setRGB(l[0],l[1],l[2],Tn),t.opacity=l[3]}o.baseColorTexture!==void 0&&r.push(n.assignTexture(t,"map",o.baseColorTexture,en))}return Promise.all(r)}},dp=class{constructor(t){this.parser=t,this.name=he.KHR_MATERIALS_EMISSIVE_STRENGTH}extendMaterialParams(t,e){let n=Ve(this.
parser,t,this.name);return n===null||n.emissiveStrength!==void 0&&(e.emissiveIntensity=n.emissiveStrength),Promise.resolve()}},fp=class{constructor(t){this.parser=t,this.name=he.KHR_MATERIALS_CLEARCOAT}getMaterialType(t){return Ve(this.parser,t,this.name)!==null?Cn:null}extendMaterialParams(t,e){let n=Ve(this.parser,t,this.name);if(n===null)return Promise.resolve();let r=[];if(n.clearcoatFactor!==void 0&&(e.clearcoat=n.clearcoatFactor),n.clearcoatTexture!==void 0&&r.push(this.parser.assignTexture(
e,"clearcoatMap",n.clearcoatTexture)),n.clearcoatRoughnessFactor!==void 0&&(e.clearcoatRoughness=n.clearcoatRoughnessFactor),n.clearcoatRoughnessTexture!==void 0&&r.push(this.parser.assignTexture(e,"clearcoatRoughnessMap",n.clearcoatRoughnessTexture)),n.clearcoatNormalTexture!==void 0&&(r.push(this.parser.assignTexture(e,"clearcoatNormalMap",n.clearcoatNormalTexture)),n.clearcoatNormalTexture.scale!==void 0)){let o=n.clearcoatNormalTexture.scale;e.clearcoatNormalScale=new zt(o,o)}return Promise.
all(r)}},pp=class{constructor(t){this.parser=t,this.name=he.KHR_MATERIALS_DIFFUSE_ROUGHNESS}getMaterialType(t){return Ve(this.parser,t,this.name)!==null?Cn:null}extendMaterialParams(t,e){let n=Ve(this.parser,t,this.name);if(n===null)return Promise.resolve();let r=[];return e.diffuseRoughness=n.diffuseRoughnessFactor!==void 0?n.diffuseRoughnessFactor:0,n.diffuseRoughnessTexture!==void 0&&r.push(this.parser.assignTexture(e,"diffuseRoughnessMap",n.diffuseRoughnessTexture)),Promise.all(r)}},mp=class{constructor(t){
this.parser=t,this.name=he.KHR_MATERIALS_DISPERSION}getMaterialType(t){return Ve(this.parser,t,this.name)!==null?Cn:null}extendMaterialParams(t,e){let n=Ve(this.parser,t,this.name);return n===null||(e.dispersion=n.dispersion!==void 0?n.dispersion:0),Promise.resolve()}},_p=class{constructor(t){this.parser=t,this.name=he.KHR_MATERIALS_IRIDESCENCE}getMaterialType(t){return Ve(this.parser,t,this.name)!==null?Cn:null}extendMaterialParams(t,e){let n=Ve(this.parser,t,this.name);if(n===null)return Promise.
resolve();let r=[];return n.iridescenceFactor!==void 0&&(e.iridescence=n.iridescenceFactor),n.iridescenceTexture!==void 0&&r.push(this.parser.assignTexture(e,"iridescenceMap",n.iridescenceTexture)),n.iridescenceIor!==void 0&&(e.iridescenceIOR=n.iridescenceIor),n.iridescenceThicknessMinimum!==void 0&&(e.iridescenceThicknessMinimum=n.iridescenceThicknessMinimum),n.iridescenceThicknessMaximum!==void 0&&(e.iridescenceThicknessMaximum=n.iridescenceThicknessMaximum),n.iridescenceThicknessTexture!==void 0&&
r.push(this.parser.assignTexture(e,"iridescenceThicknessMap",n.iridescenceThicknessTexture)),Promise.all(r)}},gp=class{constructor(t){this.parser=t,this.name=he.KHR_MATERIALS_SHEEN}getMaterialType(t){return Ve(this.parser,t,this.name)!==null?Cn:null}extendMaterialParams(t,e){let n=Ve(this.parser,t,this.name);if(n===null)return Promise.resolve();let r=[];if(e.sheenColor=new Kt(0,0,0),e.sheenRoughness=0,e.sheen=1,n.sheenColorFactor!==void 0){let o=n.sheenColorFactor;e.sheenColor.setRGB(o[0],o[1],o[2],
Tn)}return n.sheenRoughnessFactor!==void 0&&(e.sheenRoughness=n.sheenRoughnessFactor),n.sheenColorTexture!==void 0&&r.push(this.parser.assignTexture(e,"sheenColorMap",n.sheenColorTexture,en)),n.sheenRoughnessTexture!==void 0&&r.push(this.parser.assignTexture(e,"sheenRoughnessMap",n.sheenRoughnessTexture)),Promise.all(r)}},vp=class{constructor(t){this.parser=t,this.name=he.KHR_MATERIALS_TRANSMISSION}getMaterialType(t){return Ve(this.parser,t,this.name)!==null?Cn:null}extendMaterialParams(t,e){let n=Ve(
this.parser,t,this.name);if(n===null)return Promise.resolve();let r=[];return n.transmissionFactor!==void 0&&(e.transmission=n.transmissionFactor),n.transmissionTexture!==void 0&&r.push(this.parser.assignTexture(e,"transmissionMap",n.transmissionTexture)),Promise.all(r)}},yp=class{constructor(t){this.parser=t,this.name=he.KHR_MATERIALS_VOLUME}getMaterialType(t){return Ve(this.parser,t,this.name)!==null?Cn:null}extendMaterialParams(t,e){let n=Ve(this.parser,t,this.name);if(n===null)return Promise.
resolve();let r=[];e.thickness=n.thicknessFactor!==void 0?n.thicknessFactor:0,n.thicknessTexture!==void 0&&r.push(this.parser.assignTexture(e,"thicknessMap",n.thicknessTexture)),e.attenuationDistance=n.attenuationDistance||1/0;let o=n.attenuationColor||[1,1,1];return e.attenuationColor=new Kt().setRGB(o[0],o[1],o[2],Tn),Promise.all(r)}},xp=class{constructor(t){this.parser=t,this.name=he.KHR_MATERIALS_IOR}getMaterialType(t){return Ve(this.parser,t,this.name)!==null?Cn:null}extendMaterialParams(t,e){
let n=Ve(this.parser,t,this.name);return n===null||(e.ior=n.ior!==void 0?n.ior:1.5,e.ior===0&&(e.ior=1e3)),Promise.resolve()}},Sp=class{constructor(t){this.parser=t,this.name=he.KHR_MATERIALS_SPECULAR}getMaterialType(t){return Ve(this.parser,t,this.name)!==null?Cn:null}extendMaterialParams(t,e){let n=Ve(this.parser,t,this.name);if(n===null)return Promise.resolve();let r=[];e.specularIntensity=n.specularFactor!==void 0?n.specularFactor:1,n.specularTexture!==void 0&&r.push(this.parser.assignTexture(
e,"specularIntensityMap",n.specularTexture));let o=n.specularColorFactor||[1,1,1];return e.specularColor=new Kt().setRGB(o[0],o[1],o[2],Tn),n.specularColorTexture!==void 0&&r.push(this.parser.assignTexture(e,"specularColorMap",n.specularColorTexture,en)),Promise.all(r)}},bp=class{constructor(t){this.parser=t,this.name=he.EXT_MATERIALS_BUMP}getMaterialType(t){return Ve(this.parser,t,this.name)!==null?Cn:null}extendMaterialParams(t,e){let n=Ve(this.parser,t,this.name);if(n===null)return Promise.resolve();
let r=[];return e.bumpScale=n.bumpFactor!==void 0?n.bumpFactor:1,n.bumpTexture!==void 0&&r.push(this.parser.assignTexture(e,"bumpMap",n.bumpTexture)),Promise.all(r)}},Mp=class{constructor(t){this.parser=t,this.name=he.KHR_MATERIALS_ANISOTROPY}getMaterialType(t){return Ve(this.parser,t,this.name)!==null?Cn:null}extendMaterialParams(t,e){let n=Ve(this.parser,t,this.name);if(n===null)return Promise.resolve();let r=[];return n.anisotropyStrength!==void 0&&(e.anisotropy=n.anisotropyStrength),n.anisotropyRotation!==
void 0&&(e.anisotropyRotation=n.anisotropyRotation),n.anisotropyTexture!==void 0&&r.push(this.parser.assignTexture(e,"anisotropyMap",n.anisotropyTexture)),Promise.all(r)}},wp=class{constructor(t){this.parser=t,this.name=he.KHR_TEXTURE_BASISU}loadTexture(t){let e=this.parser,n=e.json,r=n.textures[t];if(!r.extensions||!r.extensions[this.name])return null;let o=r.extensions[this.name],l=e.options.ktx2Loader;if(!l){if(n.extensionsRequired&&n.extensionsRequired.indexOf(this.name)>=0)throw new Error("\
THREE.GLTFLoader: setKTX2Loader must be called before loading KTX2 textures");return null}return e.loadTextureImage(t,o.source,l)}},Tp=class{constructor(t){this.parser=t,this.name=he.EXT_TEXTURE_WEBP}loadTexture(t){let e=this.name,n=this.parser,r=n.json,o=r.textures[t];if(!o.extensions||!o.extensions[e])return null;let l=o.extensions[e],c=r.images[l.source],u=n.textureLoader;if(c.uri){let d=n.options.manager.getHandler(c.uri);d!==null&&(u=d)}return n.loadTextureImage(t,l.source,u)}},Ep=class{constructor(t){
this.parser=t,this.name=he.EXT_TEXTURE_AVIF}loadTexture(t){let e=this.name,n=this.parser,r=n.json,o=r.textures[t];if(!o.extensions||!o.extensions[e])return null;let l=o.extensions[e],c=r.images[l.source],u=n.textureLoader;if(c.uri){let d=n.options.manager.getHandler(c.uri);d!==null&&(u=d)}return n.loadTextureImage(t,l.source,u)}},Eu=class{constructor(t,e){this.name=e,this.parser=t}loadBufferView(t){let e=this.parser.json,n=e.bufferViews[t];if(n.extensions&&n.extensions[this.name]){let r=n.extensions[this.
name],o=this.parser.getDependency("buffer",r.buffer),l=this.parser.options.meshoptDecoder;if(!l||!l.supported){if(e.extensionsRequired&&e.extensionsRequired.indexOf(this.name)>=0)throw new Error("THREE.GLTFLoader: setMeshoptDecoder must be called before loading compressed files");return null}return o.then(function(c){let u=r.byteOffset||0,d=r.byteLength||0,f=r.count,g=r.byteStride,_=new Uint8Array(c,u,d);return l.decodeGltfBufferAsync?l.decodeGltfBufferAsync(f,g,_,r.mode,r.filter).then(function(m){
return m.buffer}):l.ready.then(function(){let m=new ArrayBuffer(f*g);return l.decodeGltfBuffer(new Uint8Array(m),f,g,_,r.mode,r.filter),m})})}else return null}},Ap=class{constructor(t){this.name=he.EXT_MESH_GPU_INSTANCING,this.parser=t}createNodeMesh(t){let e=this.parser.json,n=e.nodes[t];if(!n.extensions||!n.extensions[this.name]||n.mesh===void 0)return null;let r=e.meshes[n.mesh];for(let d of r.primitives)if(d.mode!==ui.TRIANGLES&&d.mode!==ui.TRIANGLE_STRIP&&d.mode!==ui.TRIANGLE_FAN&&d.mode!==
void 0)return null;let l=n.extensions[this.name].attributes,c=[],u={};for(let d in l)c.push(this.parser.getDependency("accessor",l[d]).then(f=>(u[d]=f,u[d])));return c.length<1?null:(c.push(this.parser.createNodeMesh(t)),Promise.all(c).then(d=>{let f=d.pop(),g=f.isGroup?f.children:[f],_=d[0].count,m=[];for(let b of g){let A=new ie,x=new X,y=new vn,C=new X(1,1,1),D=new Za(b.geometry,b.material,_);for(let O=0;O<_;O++)u.TRANSLATION&&x.fromBufferAttribute(u.TRANSLATION,O),u.ROTATION&&y.fromBufferAttribute(
u.ROTATION,O),u.SCALE&&C.fromBufferAttribute(u.SCALE,O),D.setMatrixAt(O,A.compose(x,y,C));let P=null;for(let O in u)if(O==="_COLOR_0"){let I=u[O];D.instanceColor=new ms(I.array,I.itemSize,I.normalized)}else if(O!=="TRANSLATION"&&O!=="ROTATION"&&O!=="SCALE"){if(P===null){let S=D.geometry;P=new An,P.name=S.name;for(let R in S.attributes)P.setAttribute(R,S.attributes[R]);for(let R in S.morphAttributes)P.morphAttributes[R]=S.morphAttributes[R];S.index!==null&&P.setIndex(S.index),P.morphTargetsRelative=
S.morphTargetsRelative;for(let R of S.groups)P.addGroup(R.start,R.count,R.materialIndex);S.boundingBox!==null&&(P.boundingBox=S.boundingBox.clone()),S.boundingSphere!==null&&(P.boundingSphere=S.boundingSphere.clone()),P.drawRange.start=S.drawRange.start,P.drawRange.count=S.drawRange.count,P.userData=Object.assign({},S.userData),D.geometry=P}let I=u[O];P.setAttribute(O,new ms(I.array,I.itemSize,I.normalized))}We.prototype.copy.call(D,b),this.parser.assignFinalMaterial(D),m.push(D)}return f.isGroup?
(f.clear(),f.add(...m),f):m[0]}))}},Qv="glTF",Tl=12,Kv={JSON:1313821514,BIN:5130562},Cp=class{constructor(t){this.name=he.KHR_BINARY_GLTF,this.content=null,this.body=null;let e=new DataView(t,0,Tl),n=new TextDecoder;if(this.header={magic:n.decode(new Uint8Array(t.slice(0,4))),version:e.getUint32(4,!0),length:e.getUint32(8,!0)},this.header.magic!==Qv)throw new Error("THREE.GLTFLoader: Unsupported glTF-Binary header.");if(this.header.version<2)throw new Error("THREE.GLTFLoader: Legacy binary file \
detected.");let r=this.header.length-Tl,o=new DataView(t,Tl),l=0;for(;l<r;){let c=o.getUint32(l,!0);l+=4;let u=o.getUint32(l,!0);if(l+=4,u===Kv.JSON){let d=new Uint8Array(t,Tl+l,c);this.content=n.decode(d)}else if(u===Kv.BIN){let d=Tl+l;this.body=t.slice(d,d+c)}l+=c}if(this.content===null)throw new Error("THREE.GLTFLoader: JSON content not found.")}},Rp=class{constructor(t,e){if(!e)throw new Error("THREE.GLTFLoader: No DRACOLoader instance provided.");this.name=he.KHR_DRACO_MESH_COMPRESSION,this.
json=t,this.dracoLoader=e,this.dracoLoader.preload()}decodePrimitive(t,e){let n=this.json,r=this.dracoLoader,o=t.extensions[this.name].bufferView,l=t.extensions[this.name].attributes,c={},u={},d={};for(let f in l){let g=Np[f]||f.toLowerCase();c[g]=l[f]}for(let f in t.attributes){let g=Np[f]||f.toLowerCase();if(l[f]!==void 0){let _=n.accessors[t.attributes[f]],m=$o[_.componentType];d[g]=m.name,u[g]=_.normalized===!0}}return e.getDependency("bufferView",o).then(function(f){return new Promise(function(g,_){
r.decodeDracoFile(f,function(m){for(let b in m.attributes){let A=m.attributes[b],x=u[b];x!==void 0&&(A.normalized=x)}g(m)},c,d,Tn,_)})})}},Pp=class{constructor(){this.name=he.KHR_TEXTURE_TRANSFORM}extendTexture(t,e){if((e.texCoord===void 0||e.texCoord===t.channel)&&e.offset===void 0&&e.rotation===void 0&&e.scale===void 0)return t;if(t=t.clone(),e.texCoord!==void 0&&(t.channel=e.texCoord),e.offset!==void 0&&t.offset.fromArray(e.offset),e.rotation!==void 0&&(t.rotation=e.rotation),e.scale!==void 0&&
t.repeat.fromArray(e.scale),e.rotation!==void 0){let n=Math.cos(t.rotation),r=Math.sin(t.rotation);t.matrix.set(t.repeat.x*n,t.repeat.y*r,t.offset.x,-t.repeat.x*r,t.repeat.y*n,t.offset.y,0,0,1),t.matrixAutoUpdate=!1}return t.needsUpdate=!0,t}},Lp=class{constructor(){this.name=he.KHR_MESH_QUANTIZATION}},Au=class extends ki{constructor(t,e,n,r){super(t,e,n,r)}copySampleValue_(t){let e=this.resultBuffer,n=this.sampleValues,r=this.valueSize,o=t*r*3+r;for(let l=0;l!==r;l++)e[l]=n[o+l];return e}interpolate_(t,e,n,r){
let o=this.resultBuffer,l=this.sampleValues,c=this.valueSize,u=c*2,d=c*3,f=r-e,g=(n-e)/f,_=g*g,m=_*g,b=t*d,A=b-d,x=-2*m+3*_,y=m-_,C=1-x,D=y-_+g;for(let P=0;P!==c;P++){let O=l[A+P+c],I=l[A+P+u]*f,S=l[b+P+c],R=l[b+P]*f;o[P]=C*O+D*I+x*S+y*R}return o}},pE=new vn,Ip=class extends Au{interpolate_(t,e,n,r){let o=super.interpolate_(t,e,n,r);return pE.fromArray(o).normalize().toArray(o),o}},ui={FLOAT:5126,FLOAT_MAT3:35675,FLOAT_MAT4:35676,FLOAT_VEC2:35664,FLOAT_VEC3:35665,FLOAT_VEC4:35666,LINEAR:9729,REPEAT:10497,
SAMPLER_2D:35678,POINTS:0,LINES:1,LINE_LOOP:2,LINE_STRIP:3,TRIANGLES:4,TRIANGLE_STRIP:5,TRIANGLE_FAN:6,UNSIGNED_BYTE:5121,UNSIGNED_SHORT:5123},$o={5120:Int8Array,5121:Uint8Array,5122:Int16Array,5123:Uint16Array,5125:Uint32Array,5126:Float32Array},$v={9728:Oe,9729:sn,9984:Go,9985:Rh,9986:fl,9987:Gi},Jv={33071:ri,33648:So,10497:Gs},ap={SCALAR:1,VEC2:2,VEC3:3,VEC4:4,MAT2:4,MAT3:9,MAT4:16},Np={POSITION:"position",NORMAL:"normal",TANGENT:"tangent",TEXCOORD_0:"uv",TEXCOORD_1:"uv1",TEXCOORD_2:"uv2",TEXCOORD_3:"\
uv3",COLOR_0:"color",WEIGHTS_0:"skinWeight",JOINTS_0:"skinIndex"},Js={scale:"scale",translation:"position",rotation:"quaternion",weights:"morphTargetInfluences"},mE={CUBICSPLINE:void 0,LINEAR:Ar,STEP:Er},lp={OPAQUE:"OPAQUE",MASK:"MASK",BLEND:"BLEND"};function _E(i){return i.DefaultMaterial===void 0&&(i.DefaultMaterial=new Pr({color:16777215,emissive:0,metalness:1,roughness:1,transparent:!1,depthTest:!0,side:Hi})),i.DefaultMaterial}function Br(i,t,e){for(let n in e.extensions)i[n]===void 0&&(t.userData.
gltfExtensions=t.userData.gltfExtensions||{},t.userData.gltfExtensions[n]=e.extensions[n])}function Yi(i,t){t.extras!==void 0&&(typeof t.extras=="object"?Object.assign(i.userData,t.extras):console.warn("THREE.GLTFLoader: Ignoring primitive type .extras, "+t.extras))}function gE(i,t,e){let n=!1,r=!1,o=!1;for(let d=0,f=t.length;d<f;d++){let g=t[d];if(g.POSITION!==void 0&&(n=!0),g.NORMAL!==void 0&&(r=!0),g.COLOR_0!==void 0&&(o=!0),n&&r&&o)break}if(!n&&!r&&!o)return Promise.resolve(i);let l=[],c=[],
u=[];for(let d=0,f=t.length;d<f;d++){let g=t[d];if(n){let _=g.POSITION!==void 0?e.getDependency("accessor",g.POSITION):i.attributes.position;l.push(_)}if(r){let _=g.NORMAL!==void 0?e.getDependency("accessor",g.NORMAL):i.attributes.normal;c.push(_)}if(o){let _=g.COLOR_0!==void 0?e.getDependency("accessor",g.COLOR_0):i.attributes.color;u.push(_)}}return Promise.all([Promise.all(l),Promise.all(c),Promise.all(u)]).then(function(d){let f=d[0],g=d[1],_=d[2];return n&&(i.morphAttributes.position=f),r&&
(i.morphAttributes.normal=g),o&&(i.morphAttributes.color=_),i.morphTargetsRelative=!0,i})}function vE(i,t){if(i.updateMorphTargets(),t.weights!==void 0)for(let e=0,n=t.weights.length;e<n;e++)i.morphTargetInfluences[e]=t.weights[e];if(t.extras&&Array.isArray(t.extras.targetNames)){let e=t.extras.targetNames;if(i.morphTargetInfluences.length===e.length){i.morphTargetDictionary={};for(let n=0,r=e.length;n<r;n++)i.morphTargetDictionary[e[n]]=n}else console.warn("THREE.GLTFLoader: Invalid extras.targ\
etNames length. Ignoring names.")}}function yE(i){let t,e=i.extensions&&i.extensions[he.KHR_DRACO_MESH_COMPRESSION];if(e?t="draco:"+e.bufferView+":"+e.indices+":"+cp(e.attributes):t=i.indices+":"+cp(i.attributes)+":"+i.mode,i.targets!==void 0)for(let n=0,r=i.targets.length;n<r;n++)t+=":"+cp(i.targets[n]);return t}function cp(i){let t="",e=Object.keys(i).sort();for(let n=0,r=e.length;n<r;n++)t+=e[n]+":"+i[e[n]]+";";return t}function Dp(i){switch(i){case Int8Array:return 1/127;case Uint8Array:return 1/
255;case Int16Array:return 1/32767;case Uint16Array:return 1/65535;default:throw new Error("THREE.GLTFLoader: Unsupported normalized accessor component type.")}}function xE(i){return i.search(/\.jpe?g($|\?)/i)>0||i.search(/^data\:image\/jpeg/)===0?"image/jpeg":i.search(/\.webp($|\?)/i)>0||i.search(/^data\:image\/webp/)===0?"image/webp":i.search(/\.ktx2($|\?)/i)>0||i.search(/^data\:image\/ktx2/)===0?"image/ktx2":"image/png"}var SE=new ie,Op=class{constructor(t={},e={}){this.json=t,this.extensions=
{},this.plugins={},this.options=e,this.cache=new fE,this.associations=new Map,this.primitiveCache={},this.nodeCache={},this.meshCache={refs:{},uses:{}},this.cameraCache={refs:{},uses:{}},this.lightCache={refs:{},uses:{}},this.sourceCache={},this.textureCache={},this.nodeNamesUsed=new Map;let n=!1,r=-1,o=!1,l=-1;if(typeof navigator<"u"&&typeof navigator.userAgent<"u"){let c=navigator.userAgent;n=/^((?!chrome|android).)*safari/i.test(c)===!0;let u=c.match(/Version\/(\d+)/);r=n&&u?parseInt(u[1],10):
-1,o=c.indexOf("Firefox")>-1,l=o?c.match(/Firefox\/([0-9]+)\./)[1]:-1}typeof createImageBitmap>"u"||n&&r<17||o&&l<98?(this.textureLoader=new il(this.options.manager),this.textureLoader.setPriority(this.options.priority),this.textureLoader.setCache(this.options.cache)):(this.textureLoader=new ll(this.options.manager),this.textureLoader.setPriority(this.options.priority),this.textureLoader.setCache(this.options.cache)),this.textureLoader.setCrossOrigin(this.options.crossOrigin),this.textureLoader.
setWithCredentials(this.options.withCredentials),this.textureLoader.setRequestHeader(this.options.requestHeader),this.fileLoader=new Uo(this.options.manager),this.fileLoader.setPriority(this.options.priority),this.fileLoader.setCache(this.options.cache),this.fileLoader.setResponseType("arraybuffer"),(this.options.withCredentials||this.options.crossOrigin==="use-credentials")&&this.fileLoader.setWithCredentials(!0)}setExtensions(t){this.extensions=t}setPlugins(t){this.plugins=t}parse(t,e){let n=this,
r=this.json,o=this.extensions;this.cache.removeAll(),this.nodeCache={},this._invokeAll(function(l){return l._markDefs&&l._markDefs()}),Promise.all(this._invokeAll(function(l){return l.beforeRoot&&l.beforeRoot()})).then(function(){return Promise.all([n.getDependencies("scene"),n.getDependencies("animation"),n.getDependencies("camera")])}).then(function(l){let c={scene:l[0][r.scene||0],scenes:l[0],animations:l[1],cameras:l[2],asset:r.asset,parser:n,userData:{}};return Br(o,c,r),Yi(c,r),Promise.all(
n._invokeAll(function(u){return u.afterRoot&&u.afterRoot(c)})).then(function(){for(let u of c.scenes)u.updateMatrixWorld();t(c)})}).catch(e)}_markDefs(){let t=this.json.nodes||[],e=this.json.skins||[],n=this.json.meshes||[];for(let r=0,o=e.length;r<o;r++){let l=e[r].joints;for(let c=0,u=l.length;c<u;c++)t[l[c]].isBone=!0}for(let r=0,o=t.length;r<o;r++){let l=t[r];l.mesh!==void 0&&(this._addNodeRef(this.meshCache,l.mesh),l.skin!==void 0&&(n[l.mesh].isSkinnedMesh=!0)),l.camera!==void 0&&this._addNodeRef(
this.cameraCache,l.camera)}}_addNodeRef(t,e){e!==void 0&&(t.refs[e]===void 0&&(t.refs[e]=t.uses[e]=0),t.refs[e]++)}_getNodeRef(t,e,n){if(t.refs[e]<=1)return n;let r=n.clone(),o=(l,c)=>{let u=this.associations.get(l);u!=null&&this.associations.set(c,u);for(let[d,f]of l.children.entries())o(f,c.children[d])};return o(n,r),r.name+="_instance_"+t.uses[e]++,r}_invokeOne(t){let e=Object.values(this.plugins);e.push(this);for(let n=0;n<e.length;n++){let r=t(e[n]);if(r)return r}return null}_invokeAll(t){
let e=Object.values(this.plugins);e.unshift(this);let n=[];for(let r=0;r<e.length;r++){let o=t(e[r]);o&&n.push(o)}return n}getDependency(t,e){let n=t+":"+e,r=this.cache.get(n);if(!r){switch(t){case"scene":r=this.loadScene(e);break;case"node":r=this._invokeOne(function(o){return o.loadNode&&o.loadNode(e)});break;case"mesh":r=this._invokeOne(function(o){return o.loadMesh&&o.loadMesh(e)});break;case"accessor":r=this.loadAccessor(e);break;case"bufferView":r=this._invokeOne(function(o){return o.loadBufferView&&
o.loadBufferView(e)});break;case"buffer":r=this.loadBuffer(e);break;case"material":r=this._invokeOne(function(o){return o.loadMaterial&&o.loadMaterial(e)});break;case"texture":r=this._invokeOne(function(o){return o.loadTexture&&o.loadTexture(e)});break;case"skin":r=this.loadSkin(e);break;case"animation":r=this._invokeOne(function(o){return o.loadAnimation&&o.loadAnimation(e)});break;case"camera":r=this.loadCamera(e);break;default:if(r=this._invokeOne(function(o){return o!=this&&o.getDependency&&
o.getDependency(t,e)}),!r)throw new Error("Unknown type: "+t);break}this.cache.add(n,r)}return r}getDependencies(t){let e=this.cache.get(t);if(!e){let n=this,r=this.json[t+(t==="mesh"?"es":"s")]||[];e=Promise.all(r.map(function(o,l){return n.getDependency(t,l)})),this.cache.add(t,e)}return e}loadBuffer(t){let e=this.json.buffers[t],n=this.fileLoader;if(e.type&&e.type!=="arraybuffer")throw new Error("THREE.GLTFLoader: "+e.type+" buffer type is not supported.");if(e.uri===void 0&&t===0)return Promise.
resolve(this.extensions[he.KHR_BINARY_GLTF].body);let r=this.options;return new Promise(function(o,l){n.load(Ss.resolveURL(e.uri,r.path),o,void 0,function(){l(new Error('THREE.GLTFLoader: Failed to load buffer "'+e.uri+'".'))})})}loadBufferView(t){let e=this.json.bufferViews[t];return this.getDependency("buffer",e.buffer).then(function(n){let r=e.byteLength||0,o=e.byteOffset||0;return n.slice(o,o+r)})}loadAccessor(t){let e=this,n=this.json,r=this.json.accessors[t];if(r.bufferView===void 0&&r.sparse===
void 0){let l=ap[r.type],c=$o[r.componentType],u=r.normalized===!0,d=new c(r.count*l);return Promise.resolve(new pn(d,l,u))}let o=[];return r.bufferView!==void 0?o.push(this.getDependency("bufferView",r.bufferView)):o.push(null),r.sparse!==void 0&&(o.push(this.getDependency("bufferView",r.sparse.indices.bufferView)),o.push(this.getDependency("bufferView",r.sparse.values.bufferView))),Promise.all(o).then(function(l){let c=l[0],u=ap[r.type],d=$o[r.componentType],f=d.BYTES_PER_ELEMENT,g=f*u,_=r.byteOffset||
0,m=r.bufferView!==void 0?n.bufferViews[r.bufferView].byteStride:void 0,b=r.normalized===!0,A,x;if(m&&m!==g){let y=Math.floor(_/m),C="InterleavedBuffer:"+r.bufferView+":"+r.componentType+":"+y+":"+r.count,D=e.cache.get(C);D||(A=new d(c,y*m,r.count*m/f),D=new Po(A,m/f),e.cache.add(C,D)),x=new Lo(D,u,_%m/f,b)}else c===null?A=new d(r.count*u):A=new d(c,_,r.count*u),x=new pn(A,u,b);if(r.sparse!==void 0){let y=ap.SCALAR,C=$o[r.sparse.indices.componentType],D=r.sparse.indices.byteOffset||0,P=r.sparse.
values.byteOffset||0,O=new C(l[1],D,r.sparse.count*y),I=new d(l[2],P,r.sparse.count*u);c!==null&&(x=new pn(x.array.slice(),x.itemSize,x.normalized)),x.normalized=!1;for(let S=0,R=O.length;S<R;S++){let z=O[S];if(x.setX(z,I[S*u]),u>=2&&x.setY(z,I[S*u+1]),u>=3&&x.setZ(z,I[S*u+2]),u>=4&&x.setW(z,I[S*u+3]),u>=5)throw new Error("THREE.GLTFLoader: Unsupported itemSize in sparse BufferAttribute.")}x.normalized=b}return x})}loadTexture(t){let e=this.json,n=this.options,o=e.textures[t].source,l=e.images[o],
c=this.textureLoader;if(l.uri){let u=n.manager.getHandler(l.uri);u!==null&&(c=u)}return this.loadTextureImage(t,o,c)}loadTextureImage(t,e,n){let r=this,o=this.json,l=o.textures[t],c=o.images[e],u=(c.uri||c.bufferView)+":"+l.sampler;if(this.textureCache[u])return this.textureCache[u];let d=this.loadImageSource(e,n).then(function(f){f.flipY=!1,f.name=l.name||c.name||"",f.name===""&&typeof c.uri=="string"&&c.uri.startsWith("data:image/")===!1&&(f.name=c.uri);let _=(o.samplers||{})[l.sampler]||{};return f.
magFilter=$v[_.magFilter]||sn,f.minFilter=$v[_.minFilter]||Gi,f.wrapS=Jv[_.wrapS]||Gs,f.wrapT=Jv[_.wrapT]||Gs,f.generateMipmaps=!f.isCompressedTexture&&f.minFilter!==Oe&&f.minFilter!==sn,r.associations.set(f,{textures:t}),f}).catch(function(){return null});return this.textureCache[u]=d,d}loadImageSource(t,e){let n=this,r=this.json,o=this.options;if(this.sourceCache[t]!==void 0)return this.sourceCache[t].then(_=>_.clone());let l=r.images[t],c=self.URL||self.webkitURL,u=l.uri||"",d=!1,f;if(e.isKTX2Loader===
!0&&l.bufferView!==void 0)f=n.getDependency("bufferView",l.bufferView).then(function(_){return new Promise(function(m,b){e.parse(_,m,b)})});else{if(l.bufferView!==void 0)u=n.getDependency("bufferView",l.bufferView).then(function(_){d=!0;let m=new Blob([_],{type:l.mimeType});return u=c.createObjectURL(m),u});else if(l.uri===void 0)throw new Error("THREE.GLTFLoader: Image "+t+" is missing URI and bufferView");f=Promise.resolve(u).then(function(_){return new Promise(function(m,b){let A=m;e.isImageBitmapLoader===
!0&&(A=function(x){let y=new hn(x);y.needsUpdate=!0,m(y)}),e.load(Ss.resolveURL(_,o.path),A,void 0,b)})})}let g=f.then(function(_){return d===!0&&c.revokeObjectURL(u),Yi(_,l),_.userData.mimeType=l.mimeType||xE(l.uri),_}).catch(function(_){throw console.error("THREE.GLTFLoader: Couldn't load texture",u),_});return this.sourceCache[t]=g,g}assignTexture(t,e,n,r){let o=this;return this.getDependency("texture",n.index).then(function(l){if(!l)return null;if(n.texCoord!==void 0&&n.texCoord>0&&(l=l.clone(),
l.channel=n.texCoord),o.extensions[he.KHR_TEXTURE_TRANSFORM]){let c=n.extensions!==void 0?n.extensions[he.KHR_TEXTURE_TRANSFORM]:void 0;if(c){let u=o.associations.get(l);l=o.extensions[he.KHR_TEXTURE_TRANSFORM].extendTexture(l,c),o.associations.set(l,u)}}return r!==void 0&&(l.colorSpace=r),t[e]=l,l})}assignFinalMaterial(t){let e=t.geometry,n=t.material,r=e.attributes.tangent===void 0,o=e.attributes.color!==void 0,l=e.attributes.normal===void 0;if(t.isPoints){let c="PointsMaterial:"+n.uuid,u=this.
cache.get(c);u||(u=new Oo,kn.prototype.copy.call(u,n),u.color.copy(n.color),u.map=n.map,u.sizeAttenuation=!1,this.cache.add(c,u)),n=u}else if(t.isLine){let c="LineBasicMaterial:"+n.uuid,u=this.cache.get(c);u||(u=new Do,kn.prototype.copy.call(u,n),u.color.copy(n.color),u.map=n.map,this.cache.add(c,u)),n=u}if(r||o||l){let c="ClonedMaterial:"+n.uuid+":";r&&(c+="derivative-tangents:"),o&&(c+="vertex-colors:"),l&&(c+="flat-shading:");let u=this.cache.get(c);u||(u=n.clone(),o&&(u.vertexColors=!0),l&&(u.
flatShading=!0),r&&(u.normalScale&&(u.normalScale.y*=-1),u.clearcoatNormalScale&&(u.clearcoatNormalScale.y*=-1)),this.cache.add(c,u),this.associations.set(u,this.associations.get(n))),n=u}t.material=n}getMaterialType(){return Pr}loadMaterial(t){let e=this,n=this.json,r=this.extensions,o=n.materials[t],l,c={},u=o.extensions||{},d=[];if(u[he.KHR_MATERIALS_UNLIT]){let g=r[he.KHR_MATERIALS_UNLIT];l=g.getMaterialType(),d.push(g.extendParams(c,o,e))}else{let g=o.pbrMetallicRoughness||{};if(c.color=new Kt(
1,1,1),c.opacity=1,Array.isArray(g.baseColorFactor)){let _=g.baseColorFactor;c.color.setRGB(_[0],_[1],_[2],Tn),c.opacity=_[3]}g.baseColorTexture!==void 0&&d.push(e.assignTexture(c,"map",g.baseColorTexture,en)),c.metalness=g.metallicFactor!==void 0?g.metallicFactor:1,c.roughness=g.roughnessFactor!==void 0?g.roughnessFactor:1,g.metallicRoughnessTexture!==void 0&&(d.push(e.assignTexture(c,"metalnessMap",g.metallicRoughnessTexture)),d.push(e.assignTexture(c,"roughnessMap",g.metallicRoughnessTexture))),
l=this._invokeOne(function(_){return _.getMaterialType&&_.getMaterialType(t)}),d.push(Promise.all(this._invokeAll(function(_){return _.extendMaterialParams&&_.extendMaterialParams(t,c)})))}o.doubleSided===!0&&(c.side=ci);let f=o.alphaMode||lp.OPAQUE;if(f===lp.BLEND?(c.transparent=!0,c.depthWrite=!1):(c.transparent=!1,f===lp.MASK&&(c.alphaTest=o.alphaCutoff!==void 0?o.alphaCutoff:.5)),o.normalTexture!==void 0&&l!==li&&(d.push(e.assignTexture(c,"normalMap",o.normalTexture)),c.normalScale=new zt(1,
1),o.normalTexture.scale!==void 0)){let g=o.normalTexture.scale;c.normalScale.set(g,g)}if(o.occlusionTexture!==void 0&&l!==li&&(d.push(e.assignTexture(c,"aoMap",o.occlusionTexture)),o.occlusionTexture.strength!==void 0&&(c.aoMapIntensity=o.occlusionTexture.strength)),o.emissiveFactor!==void 0&&l!==li){let g=o.emissiveFactor;c.emissive=new Kt().setRGB(g[0],g[1],g[2],Tn)}return o.emissiveTexture!==void 0&&l!==li&&d.push(e.assignTexture(c,"emissiveMap",o.emissiveTexture,en)),Promise.all(d).then(function(){
let g=new l(c);return o.name&&(g.name=o.name),Yi(g,o),e.associations.set(g,{materials:t}),o.extensions&&Br(r,g,o),g})}createUniqueName(t){let e=Pe.sanitizeNodeName(t||"");if(this.nodeNamesUsed.has(e)){let n=this.nodeNamesUsed.get(e)+1;return this.nodeNamesUsed.set(e,n),e+"_"+n}else return this.nodeNamesUsed.set(e,0),e}loadGeometries(t){let e=this,n=this.extensions,r=this.primitiveCache;function o(c){return n[he.KHR_DRACO_MESH_COMPRESSION].decodePrimitive(c,e).then(function(u){return jv(u,c,e)})}
let l=[];for(let c=0,u=t.length;c<u;c++){let d=t[c],f=yE(d),g=r[f];if(g)l.push(g.promise);else{let _;d.extensions&&d.extensions[he.KHR_DRACO_MESH_COMPRESSION]?_=o(d):_=jv(new An,d,e),d.mode===ui.TRIANGLE_STRIP?_=_.then(m=>op(m,xl)):d.mode===ui.TRIANGLE_FAN&&(_=_.then(m=>op(m,Xo))),r[f]={primitive:d,promise:_},l.push(_)}}return Promise.all(l)}loadMesh(t){let e=this,n=this.json,r=this.extensions,o=n.meshes[t],l=o.primitives,c=[];for(let u=0,d=l.length;u<d;u++){let f=l[u].material===void 0?_E(this.
cache):this.getDependency("material",l[u].material);c.push(f)}return c.push(e.loadGeometries(l)),Promise.all(c).then(async function(u){let d=u.slice(0,u.length-1),f=u[u.length-1],g=[];for(let m=0,b=f.length;m<b;m++){let A=f[m],x=l[m],y,C=d[m];if(x.mode===ui.TRIANGLES||x.mode===ui.TRIANGLE_STRIP||x.mode===ui.TRIANGLE_FAN||x.mode===void 0){let D=o.isSkinnedMesh===!0,P=A.hasAttribute("skinIndex")&&A.hasAttribute("skinWeight");D&&P===!1&&console.warn("THREE.GLTFLoader: Missing skinIndex or skinWeigh\
t attributes. Skinning disabled."),y=D&&P?new Wa(A,C):new Ye(A,C),y.isSkinnedMesh===!0&&y.normalizeSkinWeights()}else if(x.mode===ui.LINES)y=new qa(A,C);else if(x.mode===ui.LINE_STRIP)y=new Rr(A,C);else if(x.mode===ui.LINE_LOOP)y=new Ya(A,C);else if(x.mode===ui.POINTS)y=new Ka(A,C);else throw new Error("THREE.GLTFLoader: Primitive mode unsupported: "+x.mode);Object.keys(y.geometry.morphAttributes).length>0&&vE(y,o),y.name=e.createUniqueName(o.name||"mesh_"+t),Yi(y,o),x.extensions&&Br(r,y,x),e.assignFinalMaterial(
y),g.push(y)}for(let m=0,b=g.length;m<b;m++)e.associations.set(g[m],{meshes:t,primitives:m});if(g.length===1)return o.extensions&&Br(r,g[0],o),g[0];let _=new Jn;o.extensions&&Br(r,_,o),e.associations.set(_,{meshes:t});for(let m=0,b=g.length;m<b;m++)_.add(g[m]);return _})}loadCamera(t){let e,n=this.json.cameras[t],r=n[n.type];if(!r){console.warn("THREE.GLTFLoader: Missing camera parameters.");return}return n.type==="perspective"?e=new nn(Zo.radToDeg(r.yfov),r.aspectRatio||1,r.znear||1,r.zfar||2e6):
n.type==="orthographic"&&(e=new Ir(-r.xmag,r.xmag,r.ymag,-r.ymag,r.znear,r.zfar)),n.name&&(e.name=this.createUniqueName(n.name)),Yi(e,n),Promise.resolve(e)}loadSkin(t){let e=this.json.skins[t],n=[];for(let r=0,o=e.joints.length;r<o;r++)n.push(this._loadNodeShallow(e.joints[r]));return e.inverseBindMatrices!==void 0?n.push(this.getDependency("accessor",e.inverseBindMatrices)):n.push(null),Promise.all(n).then(function(r){let o=r.pop(),l=r,c=[],u=[];for(let d=0,f=l.length;d<f;d++){let g=l[d];if(g){
c.push(g);let _=new ie;o!==null&&_.fromArray(o.array,d*16),u.push(_)}else console.warn('THREE.GLTFLoader: Joint "%s" could not be found.',e.joints[d])}return new Xa(c,u)})}loadAnimation(t){let e=this.json,n=this,r=e.animations[t],o=r.name?r.name:"animation_"+t,l=[],c=[],u=[],d=[],f=[];for(let g=0,_=r.channels.length;g<_;g++){let m=r.channels[g],b=r.samplers[m.sampler],A=m.target,x=A.node,y=r.parameters!==void 0?r.parameters[b.input]:b.input,C=r.parameters!==void 0?r.parameters[b.output]:b.output;
A.node!==void 0&&(l.push(this.getDependency("node",x)),c.push(this.getDependency("accessor",y)),u.push(this.getDependency("accessor",C)),d.push(b),f.push(A))}return Promise.all([Promise.all(l),Promise.all(c),Promise.all(u),Promise.all(d),Promise.all(f)]).then(function(g){let _=g[0],m=g[1],b=g[2],A=g[3],x=g[4],y=[];for(let D=0,P=_.length;D<P;D++){let O=_[D],I=m[D],S=b[D],R=A[D],z=x[D];if(O===void 0)continue;O.updateMatrix&&O.updateMatrix();let U=n._createAnimationTracks(O,I,S,R,z);if(U)for(let W=0;W<
U.length;W++)y.push(U[W])}let C=new nl(o,void 0,y);return Yi(C,r),C})}createNodeMesh(t){let e=this.json,n=this,r=e.nodes[t];return r.mesh===void 0?null:n.getDependency("mesh",r.mesh).then(function(o){let l=n._getNodeRef(n.meshCache,r.mesh,o);return r.weights!==void 0&&l.traverse(function(c){if(c.isMesh)for(let u=0,d=r.weights.length;u<d;u++)c.morphTargetInfluences[u]=r.weights[u]}),l})}loadNode(t){let e=this.json,n=this,r=e.nodes[t],o=n._loadNodeShallow(t),l=[],c=r.children||[];for(let d=0,f=c.length;d<
f;d++)l.push(n.getDependency("node",c[d]));let u=r.skin===void 0?Promise.resolve(null):n.getDependency("skin",r.skin);return Promise.all([o,Promise.all(l),u]).then(function(d){let f=d[0],g=d[1],_=d[2];_!==null&&f.traverse(function(m){m.isSkinnedMesh&&m.bind(_,SE)});for(let m=0,b=g.length;m<b;m++)f.add(g[m]);if(f.userData.pivot!==void 0&&g.length>0){let m=f.userData.pivot,b=g[0];f.pivot=new X().fromArray(m),f.position.x-=m[0],f.position.y-=m[1],f.position.z-=m[2],b.position.set(0,0,0),delete f.userData.
pivot}return f})}_loadNodeShallow(t){let e=this.json,n=this.extensions,r=this;if(this.nodeCache[t]!==void 0)return this.nodeCache[t];let o=e.nodes[t],l=o.name?r.createUniqueName(o.name):"",c=[],u=r._invokeOne(function(d){return d.createNodeMesh&&d.createNodeMesh(t)});return u&&c.push(u),o.camera!==void 0&&c.push(r.getDependency("camera",o.camera).then(function(d){return r._getNodeRef(r.cameraCache,o.camera,d)})),r._invokeAll(function(d){return d.createNodeAttachment&&d.createNodeAttachment(t)}).
forEach(function(d){c.push(d)}),this.nodeCache[t]=Promise.all(c).then(function(d){let f;if(o.isBone===!0?f=new Io:d.length>1?f=new Jn:d.length===1?f=d[0]:f=new We,f!==d[0])for(let g=0,_=d.length;g<_;g++)f.add(d[g]);if(o.name&&(f.userData.name=o.name,f.name=l),Yi(f,o),o.extensions&&Br(n,f,o),o.matrix!==void 0){let g=new ie;g.fromArray(o.matrix),f.applyMatrix4(g)}else o.translation!==void 0&&f.position.fromArray(o.translation),o.rotation!==void 0&&f.quaternion.fromArray(o.rotation),o.scale!==void 0&&
f.scale.fromArray(o.scale);if(!r.associations.has(f))r.associations.set(f,{});else if(o.mesh!==void 0&&r.meshCache.refs[o.mesh]>1){let g=r.associations.get(f);r.associations.set(f,{...g})}return r.associations.get(f).nodes=t,f}),this.nodeCache[t]}loadScene(t){let e=this.extensions,n=this.json.scenes[t],r=this,o=new Jn;n.name&&(o.name=r.createUniqueName(n.name)),Yi(o,n),n.extensions&&Br(e,o,n);let l=n.nodes||[],c=[];for(let u=0,d=l.length;u<d;u++)c.push(r.getDependency("node",l[u]));return Promise.
all(c).then(function(u){for(let f=0,g=u.length;f<g;f++){let _=u[f];_.parent!==null?o.add(qv(_)):o.add(_)}let d=f=>{let g=new Map;for(let[_,m]of r.associations)(_ instanceof kn||_ instanceof hn)&&g.set(_,m);return f.traverse(_=>{let m=r.associations.get(_);m!=null&&g.set(_,m)}),g};return r.associations=d(o),o})}_createAnimationTracks(t,e,n,r,o){let l=[],c=t.name?t.name:t.uuid,u=[];function d(m){m.morphTargetInfluences&&u.push(m.name?m.name:m.uuid)}Js[o.path]===Js.weights?(d(t),t.isGroup&&t.children.
forEach(d)):u.push(c);let f;switch(Js[o.path]){case Js.weights:f=vs;break;case Js.rotation:f=ys;break;case Js.translation:case Js.scale:f=Zs;break;default:n.itemSize===1?f=vs:f=Zs;break}let g=r.interpolation!==void 0?mE[r.interpolation]:Ar,_=this._getArrayFromAccessor(n);for(let m=0,b=u.length;m<b;m++){let A=new f(u[m]+"."+Js[o.path],e.array,_,g);r.interpolation==="CUBICSPLINE"&&this._createCubicSplineTrackInterpolant(A),l.push(A)}return l}_getArrayFromAccessor(t){let e=t.array;if(t.normalized){
let n=Dp(e.constructor),r=new Float32Array(e.length);for(let o=0,l=e.length;o<l;o++)r[o]=e[o]*n;e=r}return e}_createCubicSplineTrackInterpolant(t){t.createInterpolant=function(n){let r=this instanceof ys?Ip:Au;return new r(this.times,this.values,this.getValueSize()/3,n)},t.createInterpolant.isInterpolantFactoryMethodGLTFCubicSpline=!0}};function bE(i,t,e){let n=t.attributes,r=new En;if(n.POSITION!==void 0){let c=e.json.accessors[n.POSITION],u=c.min,d=c.max;if(u!==void 0&&d!==void 0){if(r.set(new X(
u[0],u[1],u[2]),new X(d[0],d[1],d[2])),c.normalized){let f=Dp($o[c.componentType]);r.min.multiplyScalar(f),r.max.multiplyScalar(f)}}else{console.warn("THREE.GLTFLoader: Missing min/max properties for accessor POSITION.");return}}else return;let o=t.targets;if(o!==void 0){let c=new X,u=new X;for(let d=0,f=o.length;d<f;d++){let g=o[d];if(g.POSITION!==void 0){let _=e.json.accessors[g.POSITION],m=_.min,b=_.max;if(m!==void 0&&b!==void 0){if(u.setX(Math.max(Math.abs(m[0]),Math.abs(b[0]))),u.setY(Math.
max(Math.abs(m[1]),Math.abs(b[1]))),u.setZ(Math.max(Math.abs(m[2]),Math.abs(b[2]))),_.normalized){let A=Dp($o[_.componentType]);u.multiplyScalar(A)}c.max(u)}else console.warn("THREE.GLTFLoader: Missing min/max properties for accessor POSITION.")}}r.expandByVector(c)}i.boundingBox=r;let l=new Bn;r.getCenter(l.center),l.radius=r.min.distanceTo(r.max)/2,i.boundingSphere=l}function jv(i,t,e){let n=t.attributes,r=[];function o(l,c){return e.getDependency("accessor",l).then(function(u){i.setAttribute(
c,u)})}for(let l in n){let c=Np[l]||l.toLowerCase();c in i.attributes||r.push(o(n[l],c))}if(t.indices!==void 0&&!i.index){let l=e.getDependency("accessor",t.indices).then(function(c){i.setIndex(c)});r.push(l)}return ce.workingColorSpace!==Tn&&"COLOR_0"in n&&console.warn(`THREE.GLTFLoader: Converting vertex colors from "srgb-linear" to "${ce.workingColorSpace}" not supported.`),Yi(i,t),bE(i,t,e),Promise.all(r).then(function(){return t.targets!==void 0?gE(i,t.targets,e):i})}var Cu=class{constructor(t){this.onChange=t}onChange;group=new Jn;pieces=new Map;show(t,e,n,r){let o=Math.floor(n/tn/2),l=(u,d)=>(Math.floor((u-Li)/tn)+d)*tn+Li,c=new Set(this.pieces.keys());for(let u=-o;u<=o;u++)for(let d=-o;d<=o;d++){let[f,g]=[l(e.x,d),l(e.z,u)],_={west:d===-o,east:d===o,north:u===-o,south:u===o};c.delete(`${f},${g}`),this.load(t,f,g,Cs(t,"mesh",{x:f,z:g,cut:r,..._}),Math.hypot(d,u))}this.drop(c)}drop(t=[...this.pieces.keys()]){for(let e of t)this.pieces.get(e)?.cancel(),t0(this.
pieces.get(e)?.model),this.pieces.delete(e);this.onChange()}load(t,e,n,r,o){let l=this.pieces.get(`${e},${n}`);if(l?.url===r)return;l?.cancel();let c=async(d,f)=>{let{scene:g}=await new Tu().parseAsync(await d.arrayBuffer(),"");f.aborted||(g.position.set(e,0,n),g.traverse(_=>{_.receiveShadow=!0,_.castShadow=_ instanceof Ye&&!_.material.transparent}),t0(u.model),u.model=g,this.group.add(g).updateMatrixWorld(),this.onChange())},u={url:r,model:l?.model,cancel:jr({scene:t,url:r,distance:()=>o,take:c})};
this.pieces.set(`${e},${n}`,u)}};function t0(i){i?.removeFromParent().traverse(t=>{t instanceof Ye&&(t.geometry.dispose(),t.material.dispose())})}var ME=new X(-.45,.8,.4).normalize(),wE=new X(.5,.6,.75).normalize(),Ru=class{renderer=new xu({antialias:!0,alpha:!0});stage=new Va;camera=new nn(40,1,1,4e3);controls;sun=new Nr(16774368,2.1);pieces=new Cu(()=>this.settle());mark=TE();stops;isAloft=!0;frame;constructor(t){let{renderer:e,camera:n,sun:r}=this;t.append(e.domElement),Object.assign(e.shadowMap,{enabled:!0,autoUpdate:!1}),Object.assign(r,{castShadow:!0}),Object.assign(r.shadow,{normalBias:.3,bias:-6e-4,intensity:.8}).mapSize.setScalar(
2048),this.stage.add(this.pieces.group,this.mark,r,r.target,new sl(15003647,11577496,1.6)),n.position.copy(wE).multiplyScalar(1.75*_t.width.peek()),this.controls=new wu(n,t),Object.assign(this.controls,{screenSpacePanning:!1,minDistance:4,maxDistance:1200,keyPanSpeed:30,keyRotateSpeed:12}),this.controls.listenToKeyEvents(t),this.controls.addEventListener("change",()=>this.redraw());let o=new ResizeObserver(()=>this.resize(t.clientWidth,t.clientHeight));o.observe(t),this.stops=[()=>o.disconnect(),
this.listen(t),we(()=>this.followPlace(_t.x.value,_t.z.value)),we(()=>this.followScene()),we(()=>this.markSelection())]}dispose(){for(let t of this.stops)t();this.pieces.drop(),cancelAnimationFrame(this.frame??0),this.controls.dispose(),this.renderer.dispose(),this.renderer.forceContextLoss(),this.renderer.domElement.remove()}listen(t){let e=new AbortController,[n,r]=[{signal:e.signal},new zt],o=()=>mr(this.controls.target.x,this.controls.target.z),l=({button:u,offsetX:d,offsetY:f,clientX:g,clientY:_})=>{
o(),!(u!==0||r.distanceTo(new zt(g,_))>4)&&this.pick(new zt(2*d/t.clientWidth-1,1-2*f/t.clientHeight))},c=({key:u})=>{u==="Enter"&&this.pick(new zt);let d={"+":.8,"=":.8,"-":1.25}[u];d&&(this.camera.position.lerp(this.controls.target,1-d),this.controls.update())};return t.addEventListener("pointerdown",({clientX:u,clientY:d})=>r.set(u,d),n),t.addEventListener("pointerup",l,n),t.addEventListener("keydown",c,n),t.addEventListener("keyup",o,n),()=>e.abort()}followPlace(t,e){let{target:n}=this.controls;
Math.hypot(n.x-t,n.z-e)<1&&!this.isAloft||(this.isAloft=!0,this.lookAt(new X(t,n.y||100,e)))}followScene(){let{x:t,z:e,width:n,cut:r}=_t;ke.value&&this.pieces.show(ke.value,{x:t.value,z:e.value},n.value,r.value)}markSelection(){let t=ii.value;this.mark.visible=t?.y!==void 0,t?.y!==void 0&&this.mark.position.set(t.x,t.y,t.z).addScalar(.5),this.redraw()}lookAt(t){this.camera.position.add(t).sub(this.controls.target),this.controls.target.copy(t),this.controls.update()}settle(){if(this.isAloft){let r=this.
controls.target.clone().setY(321).addScalar(.25),[o]=new ko(r,new X(0,-1,0)).intersectObject(this.pieces.group);this.isAloft=!o,o&&this.lookAt(this.controls.target.clone().setY(o.point.y))}let t=new En().setFromObject(this.pieces.group),e=t.getSize(new X).length()/2+1;this.sun.position.copy(t.getCenter(this.sun.target.position)).addScaledVector(ME,e);let n={left:-e,right:e,top:e,bottom:-e,far:2*e};Object.assign(this.sun.shadow.camera,n).updateProjectionMatrix(),this.renderer.shadowMap.needsUpdate=
!0,this.redraw()}pick(t){let e=new ko;e.setFromCamera(t,this.camera);let[n]=e.intersectObject(this.pieces.group);n?.face&&Rs(n.point.addScaledVector(n.face.normal,-.01).floor().toArray())}resize(t,e){this.renderer.setPixelRatio(Math.min(devicePixelRatio,2)),this.renderer.setSize(t,e),this.camera.aspect=t/e,this.camera.updateProjectionMatrix(),this.redraw()}redraw(){this.frame??=requestAnimationFrame(()=>{this.frame=void 0,this.renderer.render(this.stage,this.camera)})}};function TE(){let i=new li(
{color:16727536,depthTest:!1,transparent:!0,opacity:.9}),t=new Ye(new Qa(1.4,4.5).rotateX(Math.PI).translate(0,3.5,0),i);return new Ye(new Xs,i).add(t)}function n0(){let[i,t,e]=[yr.value,xc.value,Sc.value];return!i&&!t&&!e?null:w("section",{class:"legend card","aria-label":"Legend",children:[i?.kind==="scale"&&w(EE,{...i}),i?.kind==="biomes"&&w(AE,{shares:i.shares}),t&&w(e0,{of:"Candidates",keys:t}),e&&w(e0,{of:"Nodes",keys:e})]})}function EE({scale:i,range:[t,e]}){let n=i.colours.filter((r,o)=>o%5===0).map(gi);return w("div",{children:[w("div",{class:"ramp",style:{background:`linear-gradient(to right, ${n.join()})`}}),w("div",{class:"ends",children:[
w("span",{children:qn(i.low)}),w("span",{children:qn(i.high)})]}),w("small",{children:["From ",qn(t)," to ",qn(e)," here",w("br",{}),"A line every ",qn(i.interval)]})]})}function AE({shares:i}){let e=(ke.value?.biomes??[]).map((n,r)=>({...n,share:i[r]??0})).filter(({share:n})=>n>0).sort((n,r)=>r.share-n.share);return w("ul",{children:e.map(({id:n,name:r,colour:o,share:l})=>w("li",{title:r,children:[w(Fn,{colour:gi(o)}),w("span",{children:n}),w("small",{children:_r(l)})]},n))})}function e0({of:i,
keys:t}){return w("ul",{children:[w("li",{children:w("small",{children:t.length>0?i:`${i}: none in sight`})}),t.map(e=>w("li",{class:"round",children:[w(Fn,{colour:e.colour}),w("span",{children:e.title}),w("small",{children:fn(e.count)})]},e.title))]})}function i0(){let i={map:CE,"3d":RE,section:PE}[_t.view.value];return w("section",{class:"tools card","aria-label":"Tools",children:[w(Ri,{label:"View",setting:_t.view,options:ac}),w(i,{})]})}function CE(){let{layer:i,props:t,graph:e,y:n}=_t,{entries:r=[],graphs:o=[]}=Qr.answer.value??{},l=[...new Set(r.map(({biome:c})=>c))];return w(fe,{children:[w(Ri,{label:"Layer",setting:i,options:[["blocks","Blocks"],["biomes","Biomes"],["heights","Heights"],["density","Density"]]}),i.value==="density"&&w(s0,
{}),i.value==="density"&&w(md,{label:"At y",setting:n,max:319}),w(gr,{label:"Props",value:t.value,onPick:Fp(t),children:[w("option",{value:"",children:"No candidates"}),w("option",{value:"all",children:"Candidates of all entries"}),l.map(c=>w("optgroup",{label:c,children:Up(r.filter(u=>u.biome===c))},c))]}),o.length>0&&w(gr,{label:"Graph",value:e.value,onPick:Fp(e),children:[w("option",{value:"",children:"None"}),Up(o)]})]})}function RE(){return w(fe,{children:[w(md,{label:"Cut at y",setting:_t.
cut,max:319}),w("div",{class:"field",children:[w("span",{children:"Width"}),w(Ri,{label:"Width",setting:_t.width,options:[64,192,320].map(i=>[i,String(i)])})]})]})}function PE(){let{layer:i,along:t}=_t,e=t.value==="x"?"z":"x";return w(fe,{children:[w(Ri,{label:"Layer",setting:i,options:[[i.value==="density"?"blocks":i.value,"Blocks"],["density","Density"]]}),i.value==="density"&&w(s0,{}),w("div",{class:"field",children:[w("span",{children:"Along"}),w(Ri,{label:"Along",setting:t,options:["x","z"].
map(n=>[n,n])}),w("span",{class:"short",children:["at ",e]}),w(vr,{label:`At ${e}`,value:_t[e].value,min:-ns,max:ns,onEnter:n=>_t[e].value=Number(n)})]})]})}function s0(){let[i,t]=[Qr.answer.value?.densities??[],_t.node.value],e=i.some(n=>n.key===t)?[]:[{key:t,title:t.replace(/^[^#]*/,xa)}];return w(gr,{label:"Node",value:t,title:t,onPick:Fp(_t.node),children:Up([...i,...e])})}var Up=i=>i.map(({key:t,title:e})=>w("option",{value:t,children:e},t)),Fp=i=>t=>{i.value=t};var LE={map:{label:"Map",open:i=>new Ea(i,R_)},section:{label:"Section",open:i=>new Ea(i,P_)},"3d":{label:"3D view",open:i=>new Ru(i)}};function r0(){let i=_t.view.value;return w("div",{class:`stage shows-${i}`,children:[w(IE,{...LE[i]},i),w("div",{class:"over",children:[w("div",{class:"left",children:[w(i0,{}),w(n0,{})]}),w("div",{class:"notices",children:[w(NE,{}),w(DE,{})]})]}),w(OE,{})]})}function IE({label:i,open:t}){let[e,[n,r]]=[ur(null),cr()];return hr(()=>{if(e.current)try{let o=t(e.current);
return document.activeElement===document.body&&e.current.focus({focusVisible:!1}),()=>o.dispose()}catch(o){r(`This browser cannot show the ${i}. ${o instanceof Error?o.message:""}`);return}},[]),w("div",{ref:e,class:"view",role:"application","aria-label":i,tabIndex:0,children:n&&w("p",{class:"failure",children:n})})}function NE(){let i=Zn.value?.errors??[];return i.length===0?null:w("section",{class:"errors card",role:"alert",children:[w("h2",{children:[is(i.length,"error"),w("small",{children:ke.
value?"This is the last good picture.":"The picture comes once the files are mended."})]}),w("pre",{children:i.join(`

`)})]})}function DE(){let{view:i,zoom:t,layer:e,props:n,graph:r}=_t,o=i.value==="map"&&t.value<0,l=o&&(e.value==="blocks"||e.value==="heights"),c=$r.value??Sa.value?.message;return w(fe,{children:[c&&w("p",{class:"remark bad",role:"alert",children:w(Pi,{text:Ci(c)})}),Ls.value&&w("p",{class:"remark marked",children:"Before the last edit"}),l&&w("p",{class:"remark",children:"Far view: an estimate, without blending or props. Zoom in for the blocks."}),o&&r.value&&t.value<bd&&w("p",{class:"remark",
children:"Zoom in to see the graph."}),o&&n.value&&w("p",{class:"remark",children:"Zoom in to see the candidates."})]})}function OE(){let i=_t.view.value==="3d"?"Drag to turn, right-drag to move, click to explain":"";return w("p",{class:"readout",children:io.value||i})}function Jo({to:i,children:t}){let[e,n]=[i.answer.value,i.isOpen.value];return w("div",{class:"answer","aria-busy":n,children:e?t(e):w("p",{class:"empty",children:n?"Working\u2026":i.refusal.value})})}function Qn({title:i,note:t,isOpen:e=!0,children:n}){return w("details",{class:"part",open:e,children:[w("summary",{children:[w("h3",{children:i}),w("small",{children:t})]}),n]})}function di({at:i,isBrief:t}){let[e,n]=cr(!1),r=`${i.path}:${i.line}:${i.column}`,o=async()=>{await navigator.clipboard.
writeText(r),n(!0),setTimeout(()=>n(!1),1200)};return w("button",{type:"button",class:"where",title:`${r}
${i.pointer}
Click to copy`,onClick:o,children:[e?"copied":t?`line ${i.line}`:`${xa(i.file)}:${i.line}`,!t&&i.label&&` \u201C${i.label}\u201D`]})}function Pu({at:i}){let[t,e,n]=i.map(Math.floor);return w("button",{type:"button",class:"link",title:"Go there",onClick:()=>Ps(e>0&&e<320?[t,e,n]:[t,n]),children:uc(i)})}function Lu({reason:i}){return w(fe,{children:[w("p",{children:w(Pi,{text:Ci(i.cause)})}),i.help&&w("p",{class:"help",children:w(Pi,{text:Ci(i.help)})}),w(di,{at:i.node})]})}function kr({of:i,first:t,
children:e}){let[n,r]=cr(!1),o=n||i.length<=t+1;return w(fe,{children:[(o?i:i.slice(0,t)).map(e),!o&&w("button",{type:"button",class:"link more",onClick:()=>r(!0),children:[i.length-t," more"]})]})}function Iu({biome:i,entry:t,runtime:e,placed:n,candidates:r,isAmiss:o,isOpen:l,children:c}){let u=_t.props.value===rs(i,t),d=()=>De(()=>{_t.props.value=u?"":rs(i,t),_t.view.value="map"});return w("details",{class:"entry",open:l||u,children:[w("summary",{children:[w(Fn,{colour:gi(Is(i))}),w("span",{title:i,children:m_(i,t)}),w("small",{class:o?"none":void 0,children:r===0?"no candidate":`${fn(n)} of ${fn(r)} placed`})]}),c,w("p",{class:"row foot",children:[w(di,{at:t}),w("small",{children:["Runt\
ime ",e]}),w("button",{type:"button",class:"link",onClick:d,children:u?"Hide on map":"Show on map"})]})]})}var Bp=i=>i.placed===0&&a0(i).some(({lost:t})=>t?.help);function o0({entries:i,biome:t}){let e=r=>rs(r.biome,r.entry)===_t.props.value?0:(Bp(r)?1:3)+ +(r.biome!==t.id),n=i.toSorted((r,o)=>e(r)-e(o));return w(Qn,{title:"Props nearby",note:`within ${gd} blocks`,children:[i.length===0&&w("p",{children:"No entry has a candidate here."}),w(kr,{of:n,first:6,children:r=>w(Iu,{...r,isAmiss:Bp(r),isOpen:Bp(r)&&n.indexOf(r)<2,children:a0(r).map((o,l)=>w(UE,{...o},l))},rs(r.biome,r.entry))})]})}function a0({
furthest:i,nearest:t}){let[e,n]=[i?[i,...t]:t,({lost:r})=>`${r?.step} ${r?.kind}`];return e.filter(r=>e.find(o=>n(o)===n(r))===r)}function UE({position:i,place:t,prop:e,lost:n,prefabs:r,blocks_written:o,blocks_masked:l}){let{title:c,colour:u}=eo(n?.step??"placed"),d=[...new Set(r)].map(Ns).join(", ")||e?.type;return w("div",{class:"item",children:[w("p",{class:"row round",children:[w(Fn,{colour:u}),w("b",{children:c}),w(Pu,{at:t??i})]}),n?w(Lu,{reason:n}):w(fe,{children:[w("p",{children:[d,": ",
is(o,"block"),l>0&&`, and ${l} masked`]}),e&&w(di,{at:e})]})]})}function Nu({rows:i,...t}){let e=[];for(let n of i){let r=e.at(-1);r&&n.depth>r[0].depth?r.push(n):e.push([n])}return w("ul",{class:"tree",children:e.map(([n,...r],o)=>w(FE,{head:n,rows:r,...t},o))})}function FE({head:i,...t}){let[e,n]=cr(),[r,o,{type:l,label:c}]=[e??t.isOpen(i),t.rows.length===0,i.node];return w("li",{children:[w("div",{children:[w("button",{type:"button",class:"node",title:c??void 0,disabled:o,"aria-expanded":o?void 0:r,onClick:()=>n(!r),children:l}),w(di,{at:i.node,isBrief:i.
node.file===t.file}),t.children(i)]}),r&&!o&&w(Nu,{...t,file:i.node.file})]})}function l0(){return ii.value?w(Jo,{to:d_,children:i=>w(fe,{children:[w(BE,{...i}),i.writes.length>0&&w(kE,{...i}),w(o0,{...i}),w(zE,{...i}),w(HE,{...i}),w(VE,{...i})]})}):w("div",{class:"empty",children:[w("h2",{children:"Click any block"}),w("p",{children:"See its biome, the value of each density node, its material, and why each prop near it was placed or not."}),w("p",{children:"Save a file of the pack, and the picture follows."})]})}function BE(i){let[[t,e,n],r]=[i.at,ac.filter(([l])=>l!==_t.
view.value)],o=l=>De(()=>{_t.view.value=l,Ps(i.at)});return w("div",{class:"head",children:[w("div",{class:"row",children:[w("h2",{title:dc(i),children:dc(i)}),r.map(([l,c])=>w("button",{type:"button",class:"link",title:"Show this block there",onClick:()=>o(l),children:c},l))]}),w("div",{class:"row",children:[w("span",{children:[w("small",{children:"x"})," ",t]}),w("span",{children:[w("small",{children:"y"})," ",w(vr,{label:"y",value:e,min:0,max:319,onEnter:l=>Rs([t,Number(l),n])})]}),w("span",{
children:[w("small",{children:"z"})," ",n]}),w("span",{class:"biome",title:i.biome.name,children:[w(Fn,{colour:gi(Is(i.biome.id))})," ",i.biome.id]})]})]})}function kE({writes:i}){let t=i.findLast(e=>!e.is_masked);return w(Qn,{title:"Written by props",children:i.map((e,n)=>w("div",{class:"item",children:[w("p",{children:[w("b",{children:e.content})," by ",e.prefab?Ns(e.prefab):w("code",{children:e.prop.type}),e!==t&&w("small",{children:[" (",e.is_masked?"refused by a mask":"overwritten",")"]})]}),
w(di,{at:e.prop})]},n))})}function zE({terrain:{density:i,is_solid:t,ground:e,blend:n},at:r}){let o=`${qn(i)}, ${t?"solid":"empty"}${e===null?"":`; ground at y ${e}`}`;return w(Qn,{title:"Density",note:o,children:n.toSorted((l,c)=>c.weight-l.weight).map(({biome:l,weight:c,nodes:u})=>w("div",{children:[n.length>1&&w("h4",{children:[w(Fn,{colour:gi(Is(l))})," ",l," ",w("small",{children:[_r(c)," of the blend"]})]}),w(c0,{nodes:u,y:r[1]})]},l))})}function c0({nodes:i,y:t}){let e=({file:n,pointer:r})=>De(
()=>{[_t.node.value,_t.layer.value,_t.y.value]=[`${n}#${r}`,"density",t],_t.view.value==="3d"&&(_t.view.value="map")});return w(Nu,{rows:i,isOpen:({depth:n})=>n<2,children:({node:n,value:r,read_at:o,is_repeat:l})=>w(fe,{children:[o&&w("small",{title:`Read at ${uc(o)}`,children:"moved"}),l&&w("small",{title:"Its inputs are listed above",children:"again"}),w("span",{class:"value",children:qn(r)}),w(Ds,{icon:"map",label:`Draw this ${n.type}`,onClick:()=>e(n)})]})})}function HE({material:i}){return w(
Qn,{title:"Material",note:dc(i),children:w(Nu,{rows:i.providers,isOpen:({depth:t,result:e})=>t===0||e!==null,children:({value:t,result:e})=>w(fe,{children:[t!==null&&w("small",{children:["by ",qn(t)]}),w("span",{class:"value",children:e??w("small",{children:"nothing"})})]})})})}function VE({biome:i,environment:t,tint:e,at:n}){let r=i.edge_distance===null?"none in reach":`${qn(i.edge_distance)} blocks away`;return w(Qn,{title:"Biome",note:i.id,children:[w("dl",{children:[w("dt",{children:"Name"}),
w("dd",{children:i.name}),w("dt",{children:"File"}),w("dd",{children:w(di,{at:i.node})}),w("dt",{children:"Edge"}),w("dd",{children:r}),w("dt",{children:"Environment"}),w("dd",{children:t}),w("dt",{children:"Tint"}),w("dd",{children:[w(Fn,{colour:`#${e.slice(-6)}`})," ",e]})]}),w("h4",{children:"The biome map here"}),w(c0,{nodes:i.map_nodes,y:n[1]})]})}function h0(){return w(Jo,{to:p_,children:({count:i,findings:t})=>i===0?w("div",{class:"empty",children:[w("h2",{children:"No findings"}),w("p",{children:"The packs are checked again whenever a file is saved."})]}):w(fe,{children:[w("div",{class:"head",children:[w("h2",{children:is(i,"finding")}),t.length<i&&w("p",{children:["The gravest ",fn(t.length)," are here. ",w("code",{children:"worldloom check"})," lists them all."]})]}),t.map((e,n)=>w(GE,{...e},n))]})})}function GE({severity:i,code:t,message:e,
effect:n,help:r,location:o}){return w("article",{class:`finding ${i}`,children:[w("p",{class:"row",children:[w("b",{children:i}),w("small",{children:t})]}),w("p",{children:w(Pi,{text:[e,n??[]].flat().map(Ci).join(" ")})}),r&&w("p",{class:"help",children:w(Pi,{text:Ci(r)})}),o&&w(di,{at:o})]})}function d0(){let i=[128,256,512].map(t=>[t,`${t} \xD7 ${t}`]);return w(fe,{children:[w("div",{class:"head field",children:[w("span",{children:"Area"}),w(Ri,{label:"Area",setting:_t.count,options:i})]}),w(Jo,{to:f_,children:t=>w(fe,{children:[w(WE,{...t}),w(XE,{...t}),w(ZE,{...t}),w(u0,{title:"Blocks",blocks:t.blocks}),w(u0,{title:"Fluids",blocks:t.fluids}),w(YE,{...t})]})})]})}function WE({biomes:i}){return w(Qn,{title:"Biomes",children:[w("div",{class:"shares",children:i.map(({id:t,share:e})=>w(
"i",{style:{flexGrow:1e3*e,background:gi(Is(t))}},t))}),i.map(({id:t,share:e})=>w("p",{class:"row",children:[w(Fn,{colour:gi(Is(t))}),w("span",{children:t}),w("span",{class:"value",children:_r(e)})]},t))]})}function XE({heights:i,caves:t}){return w(Qn,{title:"Terrain",note:i?`ground from y ${i.min} to ${i.max}`:"no ground",children:[i&&w("div",{class:"heights",children:[w(f0,{counts:i.by_height,from:0,width:i.by_height.length}),w("div",{class:"ends",children:[w("span",{children:["y ",i.min]}),w(
"span",{children:["median ",i.median]}),w("span",{children:["y ",i.max]})]})]}),w("p",{children:["Caves and overhangs are ",_r(t.share)," of what is below the ground: ",is(t.blocks,"block"),"."]})]})}function f0({counts:i,from:t,width:e}){let n=Math.max(...i),r=i.map(o=>`V${o>0?.94*(1-o/n):1}h1`).join("");return w("svg",{class:"bars",viewBox:`0 0 ${e} 1`,preserveAspectRatio:"none","aria-hidden":"true",children:w("path",{d:`M${t} 1${r}V1z`})})}function ZE({biomes:i,entries:t}){return w(Qn,{title:"\
Props",children:[t.length===0&&w("p",{children:"No biome has any."}),i.map(({id:e})=>{let n=t.filter(({biome:r})=>r===e).sort((r,o)=>Number(Du(o))-Number(Du(r)));return w("div",{hidden:n.length===0,children:[w("h4",{children:e}),w(kr,{of:n,first:6,children:r=>w(qE,{funnel:r,isOpen:Du(r)&&r===n[0]},rs(e,r))})]},e)})]})}var Du=({placed:i,losses:t})=>i===0&&t.some(({help:e})=>e);function qE({funnel:i,isOpen:t}){let{candidates:e,in_biome:n,assigned:r,scanned:o,placed:l}=i,c={Candidates:e,"In the bio\
me":n,Assigned:r,Scanned:o,Placed:l},u=i.losses.filter(({step:d})=>d!=="biome").reverse();return w(Iu,{...i,entry:i,candidates:n,isAmiss:Du(i),isOpen:t,children:[w("div",{class:"funnel",children:[Object.entries(c).map(([d,f])=>w("p",{class:"row",style:{"--share":`${100*f/(e||1)}%`},children:[d," ",w("span",{class:"value",children:fn(f)})]},d)),w("small",{children:[is(i.blocks_written,"block")," written, ",fn(i.blocks_masked)," masked"]})]}),w(kr,{of:u,first:2,children:d=>w("div",{class:"item",children:[
w("p",{class:"row round",children:[w(Fn,{colour:eo(d.step).colour}),w("b",{children:[fn(d.count)," lost"]}),w(Pu,{at:d.example})]}),w(Lu,{reason:d})]},u.indexOf(d))})]})}function u0({title:i,blocks:t}){return t.length===0?null:w(Qn,{title:i,note:`by height, y 0 to ${319}`,children:w(kr,{of:t,first:8,children:({name:e,count:n,min_y:r,max_y:o,by_height:l})=>w("p",{class:"row blocks",title:`${e}: y ${r} to ${o}`,children:[w("span",{children:e}),w("span",{class:"value",children:fn(n)}),w(f0,{counts:l,
from:r,width:320})]},e)})})}function YE({prefabs:i}){return i.length===0?null:w(Qn,{title:"Prefabs",children:w(kr,{of:i,first:8,children:({name:t,count:e})=>w("p",{class:"row",title:t,children:[w("span",{children:Ns(t)}),w("span",{class:"value",children:fn(e)})]},t)})})}var KE={explain:l0,stats:d0,findings:h0};function p0(){let i=_t.panel.value;if(i==="none")return null;let t=KE[i];return w("aside",{children:[w(Ri,{label:"Panel",setting:_t.panel,options:[["explain","Explain"],["stats","Stats"],["findings","Findings"]]}),w("div",{class:"panel",children:w(t,{})},i)]})}o_();c_();h_();we(()=>{document.title=ke.value?`${ke.value.world} \xB7 worldloom`:"worldloom"});Fm(w(fe,{children:[w(v_,{}),w("main",{children:[w(r0,{}),w(p0,{})]}),w(u_,{})]}),document.body);
