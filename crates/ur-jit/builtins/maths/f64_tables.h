// Constants for double, each as a sum of ever smaller parts.
static const real LN_2[] = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
static const real LOG10_2[] = {0x1.34413509f79fep-2, 0x1.e623e2566b02ep-55};
static const real LOG10_E[] = {0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57};
static const real HALF_PI[] = {
    0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110};

// Minimax polynomials (Remez exchange), from the constant term up.

// (expm1(r) - r) / r^2, for |r| <= ln(2) / 2
static const real EXP[] = {
    0x1.0000000000005p-1, 0x1.555555555553ap-3, 0x1.55555555522dap-5, 0x1.1111111118f1fp-7,
    0x1.6c16c17ed68c7p-10, 0x1.a01a01754016bp-13, 0x1.a019a7776c82dp-16, 0x1.71de87a8395ffp-19,
    0x1.28a1dd16ac245p-22, 0x1.ae6c42cb5a484p-26};

// (2 atanh(s) - 2s) / s^3 in s^2, for |s| <= 0.1716
static const real ATANH[] = {
    0x1.555555555558bp-1, 0x1.9999999981bf3p-2, 0x1.249249408b9f2p-2, 0x1.c71c530636f3ap-3,
    0x1.74661092ee643p-3, 0x1.39a5f9b855063p-3, 0x1.2eddfbc35e77bp-3};

// (2 atanh(s) - 2s - 2s^3/3) / s^5 in s^2, likewise
static const real ATANH_TAIL[] = {
    0x1.9999999999a92p-2, 0x1.249249246778p-2, 0x1.c71c721a50724p-3, 0x1.745cefb8edb9ep-3,
    0x1.3b1df7f847a3cp-3, 0x1.0f944ee5aa23ep-3, 0x1.0d9333428a3e5p-3};

// cbrt(1 + f) to 16 bits, for 1 + f within a factor of sqrt(2) of 1
static const real CBRT[] = {
    0x1.00005616a3aaep+0, 0x1.5538b2e5fa4d9p-2, -0x1.c922a852127e9p-4, 0x1.0cf6f9927b066p-4,
    -0x1.311c13efe0a2dp-5};

// (sin(r) - r) / r^3 in r^2, for r^2 <= 0.65
static const real SIN[] = {
    -0x1.5555555555545p-3, 0x1.111111110f18fp-7, -0x1.a01a019b2c5b4p-13, 0x1.71de34ac21cfbp-19,
    -0x1.ae5dc4230438ap-26, 0x1.5d6374aa77f06p-33};

// (cos(r) - 1) / r^2 in r^2, likewise
static const real COS[] = {
    -0x1p-1, 0x1.5555555555533p-5, -0x1.6c16c16c13251p-10, 0x1.a01a019a64c3fp-16,
    -0x1.27e4f6a57e0e9p-22, 0x1.1ee91601bad6ap-29, -0x1.8f49c468ee854p-37};

// (atan(t) - t) / t^3 in t^2, for |t| <= 1
static const real ATAN[] = {
    -0x1.555555555553p-2, 0x1.9999999996132p-3, -0x1.24924923a4c74p-3, 0x1.c71c7187d05efp-4,
    -0x1.745d123477524p-4, 0x1.3b136c7421704p-4, -0x1.110e7f50df1ebp-4, 0x1.e1bdbc356cafap-5,
    -0x1.ae6783db58ae4p-5, 0x1.82f9070f74ff6p-5, -0x1.59f1d27119393p-5, 0x1.2ccab21fd24f1p-5,
    -0x1.ebe3db3350e9ap-6, 0x1.6a9078749e961p-6, -0x1.cbe8506397c45p-7, 0x1.ddd5152047c27p-8,
    -0x1.8079b5ceb521ap-9, 0x1.bcc30ce2975b4p-11, -0x1.46c92cfde7134p-13, 0x1.c803c2eac58e6p-17};

// (asin(s) - s) / s^3 in s^2, for |s| <= 1/2
static const real ASIN[] = {
    0x1.55555555553e8p-3, 0x1.3333333367078p-4, 0x1.6db6db464dc38p-5, 0x1.f1c72b32daf88p-6,
    0x1.6e8a09456d06ap-6, 0x1.1c6acc4bc0ba2p-6, 0x1.c710cab61c5e1p-7, 0x1.8e5262f7c6d3ap-7,
    0x1.af4612350955p-8, 0x1.3dc78e8d57953p-6, -0x1.06aa7788c8f12p-6, 0x1.046b7032415d9p-5};

// erf(x) / x - 1 in x^2, for |x| <= 1
static const real ERF[] = {
    0x1.06eba8214db68p-3, -0x1.812746b0379c2p-2, 0x1.ce2f21a041018p-4, -0x1.b82ce312062bbp-6,
    0x1.565bccfa9a8f3p-8, -0x1.c02db072f80a9p-11, 0x1.f9a2bf7481861p-14, -0x1.f4ca94a45c284p-17,
    0x1.b9827b9f467cfp-20, -0x1.5c16e6c66cefcp-23, 0x1.d784b013beb48p-27, -0x1.ace0568137e72p-31};

// erfc(a) exp(a^2) (a + 3) in (a - 3) / (a + 3), from a = 0 until erfc underflows
static const real ERFC[] = {
    0x1.12f21ddd9f5e2p+0, -0x1.c44c471baa375p-1, 0x1.2e326945de2a2p-1, -0x1.3deb21415dd7dp-2,
    0x1.e995f11b19555p-4, -0x1.b78993d69a22ep-6, -0x1.3dd3e71d59ee2p-10, 0x1.8dae3a1beddf7p-9,
    -0x1.1f78e01546a9p-11, -0x1.2238fae7d46d1p-12, 0x1.c324f4c824ba4p-14, 0x1.fdfe7d2eb0279p-16,
    -0x1.2516566f9b727p-16, -0x1.3ead702853babp-18, 0x1.72bd081c75e11p-19, 0x1.0bbaa4159f54dp-20,
    -0x1.b06153bc7221cp-22, -0x1.ef5dc060dcd6bp-23, 0x1.5e225e83ede14p-25, 0x1.94f217aa92b73p-25,
    0x1.ef96b09d24918p-30, -0x1.95d01d9d19ac3p-28, -0x1.7662868e6f613p-30};

// lgamma(2 + t) / t, for |t| <= 1/4
static const real LGAMMA[] = {
    0x1.b0ee6072093cep-2, 0x1.4a34cc4a60fa6p-2, -0x1.13e001a557598p-4, 0x1.51322ac7d80afp-6,
    -0x1.e404fc21fd758p-8, 0x1.7add6eaedf755p-9, -0x1.38ac5b872a708p-10, 0x1.0b36ae45de01bp-11,
    -0x1.d3fe373529c84p-13, 0x1.a1291733631c6p-14, -0x1.7888b5643037dp-15, 0x1.57a1e3c153bbap-16,
    -0x1.4c28292c2639ap-17, 0x1.362b34c0c3b0cp-18};
