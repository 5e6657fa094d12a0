// Ten kernels that do almost nothing, but leave proof of every launch.
#define COUNT(n) \
  kernel void count##n(global uint *counter, uint amount) { atomic_add(counter, amount); }

COUNT(0) COUNT(1) COUNT(2) COUNT(3) COUNT(4) COUNT(5) COUNT(6) COUNT(7) COUNT(8) COUNT(9)
