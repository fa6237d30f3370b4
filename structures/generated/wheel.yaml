longeron: 1
title: "A wheel of 1800 m at rest"
materials:
  aluminium: {young: 6.9e10, density: 2700, expansion: 2.3e-5, strength: 2.75e8}
  wire: {young: 2e11, density: 7850, expansion: 1.2e-5, strength: 1.5e9}
sections:
  chord: {material: aluminium, diameter: 2.6, wall: 0.0867}
  batten: {material: aluminium, diameter: 3.28, wall: 0.026}
  diagonal: {material: aluminium, diameter: 2.05, wall: 0.026}
  strut: {material: aluminium, diameter: 2.6, wall: 0.0867}
  spoke: {material: wire, diameter: 0.433, wall: 0.0867}
run: {time: 60}
groups:
  rim:
    nodes: [rim.0.0, rim.0.1, rim.0.2, rim.0.3, rim.0.4, rim.0.5, rim.0.6, rim.0.7, rim.1.0, rim.1.1, rim.1.2, rim.1.3,
      rim.1.4, rim.1.5, rim.1.6, rim.1.7, rim.2.0, rim.2.1, rim.2.2, rim.2.3, rim.2.4, rim.2.5, rim.2.6, rim.2.7,
      rim.3.0, rim.3.1, rim.3.2, rim.3.3, rim.3.4, rim.3.5, rim.3.6, rim.3.7, rim.4.0, rim.4.1, rim.4.2, rim.4.3,
      rim.4.4, rim.4.5, rim.4.6, rim.4.7, rim.5.0, rim.5.1, rim.5.2, rim.5.3, rim.5.4, rim.5.5, rim.5.6, rim.5.7,
      rim.6.0, rim.6.1, rim.6.2, rim.6.3, rim.6.4, rim.6.5, rim.6.6, rim.6.7, rim.7.0, rim.7.1, rim.7.2, rim.7.3,
      rim.7.4, rim.7.5, rim.7.6, rim.7.7, rim.8.0, rim.8.1, rim.8.2, rim.8.3, rim.8.4, rim.8.5, rim.8.6, rim.8.7,
      rim.9.0, rim.9.1, rim.9.2, rim.9.3, rim.9.4, rim.9.5, rim.9.6, rim.9.7, rim.10.0, rim.10.1, rim.10.2, rim.10.3,
      rim.10.4, rim.10.5, rim.10.6, rim.10.7, rim.11.0, rim.11.1, rim.11.2, rim.11.3, rim.11.4, rim.11.5, rim.11.6,
      rim.11.7, rim.12.0, rim.12.1, rim.12.2, rim.12.3, rim.12.4, rim.12.5, rim.12.6, rim.12.7, rim.13.0, rim.13.1,
      rim.13.2, rim.13.3, rim.13.4, rim.13.5, rim.13.6, rim.13.7, rim.14.0, rim.14.1, rim.14.2, rim.14.3, rim.14.4,
      rim.14.5, rim.14.6, rim.14.7, rim.15.0, rim.15.1, rim.15.2, rim.15.3, rim.15.4, rim.15.5, rim.15.6, rim.15.7,
      rim.16.0, rim.16.1, rim.16.2, rim.16.3, rim.16.4, rim.16.5, rim.16.6, rim.16.7, rim.17.0, rim.17.1, rim.17.2,
      rim.17.3, rim.17.4, rim.17.5, rim.17.6, rim.17.7, rim.18.0, rim.18.1, rim.18.2, rim.18.3, rim.18.4, rim.18.5,
      rim.18.6, rim.18.7, rim.19.0, rim.19.1, rim.19.2, rim.19.3, rim.19.4, rim.19.5, rim.19.6, rim.19.7, rim.20.0,
      rim.20.1, rim.20.2, rim.20.3, rim.20.4, rim.20.5, rim.20.6, rim.20.7, rim.21.0, rim.21.1, rim.21.2, rim.21.3,
      rim.21.4, rim.21.5, rim.21.6, rim.21.7, rim.22.0, rim.22.1, rim.22.2, rim.22.3, rim.22.4, rim.22.5, rim.22.6,
      rim.22.7, rim.23.0, rim.23.1, rim.23.2, rim.23.3, rim.23.4, rim.23.5, rim.23.6, rim.23.7, rim.24.0, rim.24.1,
      rim.24.2, rim.24.3, rim.24.4, rim.24.5, rim.24.6, rim.24.7, rim.25.0, rim.25.1, rim.25.2, rim.25.3, rim.25.4,
      rim.25.5, rim.25.6, rim.25.7, rim.26.0, rim.26.1, rim.26.2, rim.26.3, rim.26.4, rim.26.5, rim.26.6, rim.26.7,
      rim.27.0, rim.27.1, rim.27.2, rim.27.3, rim.27.4, rim.27.5, rim.27.6, rim.27.7, rim.28.0, rim.28.1, rim.28.2,
      rim.28.3, rim.28.4, rim.28.5, rim.28.6, rim.28.7, rim.29.0, rim.29.1, rim.29.2, rim.29.3, rim.29.4, rim.29.5,
      rim.29.6, rim.29.7, rim.30.0, rim.30.1, rim.30.2, rim.30.3, rim.30.4, rim.30.5, rim.30.6, rim.30.7, rim.31.0,
      rim.31.1, rim.31.2, rim.31.3, rim.31.4, rim.31.5, rim.31.6, rim.31.7, rim.32.0, rim.32.1, rim.32.2, rim.32.3,
      rim.32.4, rim.32.5, rim.32.6, rim.32.7, rim.33.0, rim.33.1, rim.33.2, rim.33.3, rim.33.4, rim.33.5, rim.33.6,
      rim.33.7, rim.34.0, rim.34.1, rim.34.2, rim.34.3, rim.34.4, rim.34.5, rim.34.6, rim.34.7, rim.35.0, rim.35.1,
      rim.35.2, rim.35.3, rim.35.4, rim.35.5, rim.35.6, rim.35.7, rim.36.0, rim.36.1, rim.36.2, rim.36.3, rim.36.4,
      rim.36.5, rim.36.6, rim.36.7, rim.37.0, rim.37.1, rim.37.2, rim.37.3, rim.37.4, rim.37.5, rim.37.6, rim.37.7,
      rim.38.0, rim.38.1, rim.38.2, rim.38.3, rim.38.4, rim.38.5, rim.38.6, rim.38.7, rim.39.0, rim.39.1, rim.39.2,
      rim.39.3, rim.39.4, rim.39.5, rim.39.6, rim.39.7, rim.40.0, rim.40.1, rim.40.2, rim.40.3, rim.40.4, rim.40.5,
      rim.40.6, rim.40.7, rim.41.0, rim.41.1, rim.41.2, rim.41.3, rim.41.4, rim.41.5, rim.41.6, rim.41.7, rim.42.0,
      rim.42.1, rim.42.2, rim.42.3, rim.42.4, rim.42.5, rim.42.6, rim.42.7, rim.43.0, rim.43.1, rim.43.2, rim.43.3,
      rim.43.4, rim.43.5, rim.43.6, rim.43.7, rim.44.0, rim.44.1, rim.44.2, rim.44.3, rim.44.4, rim.44.5, rim.44.6,
      rim.44.7, rim.45.0, rim.45.1, rim.45.2, rim.45.3, rim.45.4, rim.45.5, rim.45.6, rim.45.7, rim.46.0, rim.46.1,
      rim.46.2, rim.46.3, rim.46.4, rim.46.5, rim.46.6, rim.46.7, rim.47.0, rim.47.1, rim.47.2, rim.47.3, rim.47.4,
      rim.47.5, rim.47.6, rim.47.7, rim.48.0, rim.48.1, rim.48.2, rim.48.3, rim.48.4, rim.48.5, rim.48.6, rim.48.7,
      rim.49.0, rim.49.1, rim.49.2, rim.49.3, rim.49.4, rim.49.5, rim.49.6, rim.49.7, rim.50.0, rim.50.1, rim.50.2,
      rim.50.3, rim.50.4, rim.50.5, rim.50.6, rim.50.7, rim.51.0, rim.51.1, rim.51.2, rim.51.3, rim.51.4, rim.51.5,
      rim.51.6, rim.51.7, rim.52.0, rim.52.1, rim.52.2, rim.52.3, rim.52.4, rim.52.5, rim.52.6, rim.52.7, rim.53.0,
      rim.53.1, rim.53.2, rim.53.3, rim.53.4, rim.53.5, rim.53.6, rim.53.7, rim.54.0, rim.54.1, rim.54.2, rim.54.3,
      rim.54.4, rim.54.5, rim.54.6, rim.54.7, rim.55.0, rim.55.1, rim.55.2, rim.55.3, rim.55.4, rim.55.5, rim.55.6,
      rim.55.7, rim.56.0, rim.56.1, rim.56.2, rim.56.3, rim.56.4, rim.56.5, rim.56.6, rim.56.7, rim.57.0, rim.57.1,
      rim.57.2, rim.57.3, rim.57.4, rim.57.5, rim.57.6, rim.57.7, rim.58.0, rim.58.1, rim.58.2, rim.58.3, rim.58.4,
      rim.58.5, rim.58.6, rim.58.7, rim.59.0, rim.59.1, rim.59.2, rim.59.3, rim.59.4, rim.59.5, rim.59.6, rim.59.7,
      rim.60.0, rim.60.1, rim.60.2, rim.60.3, rim.60.4, rim.60.5, rim.60.6, rim.60.7, rim.61.0, rim.61.1, rim.61.2,
      rim.61.3, rim.61.4, rim.61.5, rim.61.6, rim.61.7, rim.62.0, rim.62.1, rim.62.2, rim.62.3, rim.62.4, rim.62.5,
      rim.62.6, rim.62.7, rim.63.0, rim.63.1, rim.63.2, rim.63.3, rim.63.4, rim.63.5, rim.63.6, rim.63.7, rim.64.0,
      rim.64.1, rim.64.2, rim.64.3, rim.64.4, rim.64.5, rim.64.6, rim.64.7, rim.65.0, rim.65.1, rim.65.2, rim.65.3,
      rim.65.4, rim.65.5, rim.65.6, rim.65.7, rim.66.0, rim.66.1, rim.66.2, rim.66.3, rim.66.4, rim.66.5, rim.66.6,
      rim.66.7, rim.67.0, rim.67.1, rim.67.2, rim.67.3, rim.67.4, rim.67.5, rim.67.6, rim.67.7, rim.68.0, rim.68.1,
      rim.68.2, rim.68.3, rim.68.4, rim.68.5, rim.68.6, rim.68.7, rim.69.0, rim.69.1, rim.69.2, rim.69.3, rim.69.4,
      rim.69.5, rim.69.6, rim.69.7, rim.70.0, rim.70.1, rim.70.2, rim.70.3, rim.70.4, rim.70.5, rim.70.6, rim.70.7,
      rim.71.0, rim.71.1, rim.71.2, rim.71.3, rim.71.4, rim.71.5, rim.71.6, rim.71.7]
    bonds: [batten.0, batten.1, batten.2, batten.3, batten.4, batten.5, batten.6, batten.7, batten.8, batten.9, batten.10,
      batten.11, batten.12, chord.0, diagonal.0, chord.1, diagonal.1, chord.2, diagonal.2, chord.3, diagonal.3,
      chord.4, diagonal.4, chord.5, diagonal.5, chord.6, diagonal.6, chord.7, diagonal.7, batten.13, batten.14,
      batten.15, batten.16, batten.17, batten.18, batten.19, batten.20, batten.21, batten.22, batten.23, batten.24,
      batten.25, chord.8, diagonal.8, chord.9, diagonal.9, chord.10, diagonal.10, chord.11, diagonal.11, chord.12,
      diagonal.12, chord.13, diagonal.13, chord.14, diagonal.14, chord.15, diagonal.15, batten.26, batten.27,
      batten.28, batten.29, batten.30, batten.31, batten.32, batten.33, batten.34, batten.35, batten.36, batten.37,
      batten.38, chord.16, diagonal.16, chord.17, diagonal.17, chord.18, diagonal.18, chord.19, diagonal.19,
      chord.20, diagonal.20, chord.21, diagonal.21, chord.22, diagonal.22, chord.23, diagonal.23, batten.39,
      batten.40, batten.41, batten.42, batten.43, batten.44, batten.45, batten.46, batten.47, batten.48, batten.49,
      batten.50, batten.51, chord.24, diagonal.24, chord.25, diagonal.25, chord.26, diagonal.26, chord.27,
      diagonal.27, chord.28, diagonal.28, chord.29, diagonal.29, chord.30, diagonal.30, chord.31, diagonal.31,
      batten.52, batten.53, batten.54, batten.55, batten.56, batten.57, batten.58, batten.59, batten.60, batten.61,
      batten.62, batten.63, batten.64, chord.32, diagonal.32, chord.33, diagonal.33, chord.34, diagonal.34, chord.35,
      diagonal.35, chord.36, diagonal.36, chord.37, diagonal.37, chord.38, diagonal.38, chord.39, diagonal.39,
      batten.65, batten.66, batten.67, batten.68, batten.69, batten.70, batten.71, batten.72, batten.73, batten.74,
      batten.75, batten.76, batten.77, chord.40, diagonal.40, chord.41, diagonal.41, chord.42, diagonal.42, chord.43,
      diagonal.43, chord.44, diagonal.44, chord.45, diagonal.45, chord.46, diagonal.46, chord.47, diagonal.47,
      batten.78, batten.79, batten.80, batten.81, batten.82, batten.83, batten.84, batten.85, batten.86, batten.87,
      batten.88, batten.89, batten.90, chord.48, diagonal.48, chord.49, diagonal.49, chord.50, diagonal.50, chord.51,
      diagonal.51, chord.52, diagonal.52, chord.53, diagonal.53, chord.54, diagonal.54, chord.55, diagonal.55,
      batten.91, batten.92, batten.93, batten.94, batten.95, batten.96, batten.97, batten.98, batten.99, batten.100,
      batten.101, batten.102, batten.103, chord.56, diagonal.56, chord.57, diagonal.57, chord.58, diagonal.58,
      chord.59, diagonal.59, chord.60, diagonal.60, chord.61, diagonal.61, chord.62, diagonal.62, chord.63,
      diagonal.63, batten.104, batten.105, batten.106, batten.107, batten.108, batten.109, batten.110, batten.111,
      batten.112, batten.113, batten.114, batten.115, batten.116, chord.64, diagonal.64, chord.65, diagonal.65,
      chord.66, diagonal.66, chord.67, diagonal.67, chord.68, diagonal.68, chord.69, diagonal.69, chord.70,
      diagonal.70, chord.71, diagonal.71, batten.117, batten.118, batten.119, batten.120, batten.121, batten.122,
      batten.123, batten.124, batten.125, batten.126, batten.127, batten.128, batten.129, chord.72, diagonal.72,
      chord.73, diagonal.73, chord.74, diagonal.74, chord.75, diagonal.75, chord.76, diagonal.76, chord.77,
      diagonal.77, chord.78, diagonal.78, chord.79, diagonal.79, batten.130, batten.131, batten.132, batten.133,
      batten.134, batten.135, batten.136, batten.137, batten.138, batten.139, batten.140, batten.141, batten.142,
      chord.80, diagonal.80, chord.81, diagonal.81, chord.82, diagonal.82, chord.83, diagonal.83, chord.84,
      diagonal.84, chord.85, diagonal.85, chord.86, diagonal.86, chord.87, diagonal.87, batten.143, batten.144,
      batten.145, batten.146, batten.147, batten.148, batten.149, batten.150, batten.151, batten.152, batten.153,
      batten.154, batten.155, chord.88, diagonal.88, chord.89, diagonal.89, chord.90, diagonal.90, chord.91,
      diagonal.91, chord.92, diagonal.92, chord.93, diagonal.93, chord.94, diagonal.94, chord.95, diagonal.95,
      batten.156, batten.157, batten.158, batten.159, batten.160, batten.161, batten.162, batten.163, batten.164,
      batten.165, batten.166, batten.167, batten.168, chord.96, diagonal.96, chord.97, diagonal.97, chord.98,
      diagonal.98, chord.99, diagonal.99, chord.100, diagonal.100, chord.101, diagonal.101, chord.102, diagonal.102,
      chord.103, diagonal.103, batten.169, batten.170, batten.171, batten.172, batten.173, batten.174, batten.175,
      batten.176, batten.177, batten.178, batten.179, batten.180, batten.181, chord.104, diagonal.104, chord.105,
      diagonal.105, chord.106, diagonal.106, chord.107, diagonal.107, chord.108, diagonal.108, chord.109,
      diagonal.109, chord.110, diagonal.110, chord.111, diagonal.111, batten.182, batten.183, batten.184, batten.185,
      batten.186, batten.187, batten.188, batten.189, batten.190, batten.191, batten.192, batten.193, batten.194,
      chord.112, diagonal.112, chord.113, diagonal.113, chord.114, diagonal.114, chord.115, diagonal.115, chord.116,
      diagonal.116, chord.117, diagonal.117, chord.118, diagonal.118, chord.119, diagonal.119, batten.195,
      batten.196, batten.197, batten.198, batten.199, batten.200, batten.201, batten.202, batten.203, batten.204,
      batten.205, batten.206, batten.207, chord.120, diagonal.120, chord.121, diagonal.121, chord.122, diagonal.122,
      chord.123, diagonal.123, chord.124, diagonal.124, chord.125, diagonal.125, chord.126, diagonal.126, chord.127,
      diagonal.127, batten.208, batten.209, batten.210, batten.211, batten.212, batten.213, batten.214, batten.215,
      batten.216, batten.217, batten.218, batten.219, batten.220, chord.128, diagonal.128, chord.129, diagonal.129,
      chord.130, diagonal.130, chord.131, diagonal.131, chord.132, diagonal.132, chord.133, diagonal.133, chord.134,
      diagonal.134, chord.135, diagonal.135, batten.221, batten.222, batten.223, batten.224, batten.225, batten.226,
      batten.227, batten.228, batten.229, batten.230, batten.231, batten.232, batten.233, chord.136, diagonal.136,
      chord.137, diagonal.137, chord.138, diagonal.138, chord.139, diagonal.139, chord.140, diagonal.140, chord.141,
      diagonal.141, chord.142, diagonal.142, chord.143, diagonal.143, batten.234, batten.235, batten.236, batten.237,
      batten.238, batten.239, batten.240, batten.241, batten.242, batten.243, batten.244, batten.245, batten.246,
      chord.144, diagonal.144, chord.145, diagonal.145, chord.146, diagonal.146, chord.147, diagonal.147, chord.148,
      diagonal.148, chord.149, diagonal.149, chord.150, diagonal.150, chord.151, diagonal.151, batten.247,
      batten.248, batten.249, batten.250, batten.251, batten.252, batten.253, batten.254, batten.255, batten.256,
      batten.257, batten.258, batten.259, chord.152, diagonal.152, chord.153, diagonal.153, chord.154, diagonal.154,
      chord.155, diagonal.155, chord.156, diagonal.156, chord.157, diagonal.157, chord.158, diagonal.158, chord.159,
      diagonal.159, batten.260, batten.261, batten.262, batten.263, batten.264, batten.265, batten.266, batten.267,
      batten.268, batten.269, batten.270, batten.271, batten.272, chord.160, diagonal.160, chord.161, diagonal.161,
      chord.162, diagonal.162, chord.163, diagonal.163, chord.164, diagonal.164, chord.165, diagonal.165, chord.166,
      diagonal.166, chord.167, diagonal.167, batten.273, batten.274, batten.275, batten.276, batten.277, batten.278,
      batten.279, batten.280, batten.281, batten.282, batten.283, batten.284, batten.285, chord.168, diagonal.168,
      chord.169, diagonal.169, chord.170, diagonal.170, chord.171, diagonal.171, chord.172, diagonal.172, chord.173,
      diagonal.173, chord.174, diagonal.174, chord.175, diagonal.175, batten.286, batten.287, batten.288, batten.289,
      batten.290, batten.291, batten.292, batten.293, batten.294, batten.295, batten.296, batten.297, batten.298,
      chord.176, diagonal.176, chord.177, diagonal.177, chord.178, diagonal.178, chord.179, diagonal.179, chord.180,
      diagonal.180, chord.181, diagonal.181, chord.182, diagonal.182, chord.183, diagonal.183, batten.299,
      batten.300, batten.301, batten.302, batten.303, batten.304, batten.305, batten.306, batten.307, batten.308,
      batten.309, batten.310, batten.311, chord.184, diagonal.184, chord.185, diagonal.185, chord.186, diagonal.186,
      chord.187, diagonal.187, chord.188, diagonal.188, chord.189, diagonal.189, chord.190, diagonal.190, chord.191,
      diagonal.191, batten.312, batten.313, batten.314, batten.315, batten.316, batten.317, batten.318, batten.319,
      batten.320, batten.321, batten.322, batten.323, batten.324, chord.192, diagonal.192, chord.193, diagonal.193,
      chord.194, diagonal.194, chord.195, diagonal.195, chord.196, diagonal.196, chord.197, diagonal.197, chord.198,
      diagonal.198, chord.199, diagonal.199, batten.325, batten.326, batten.327, batten.328, batten.329, batten.330,
      batten.331, batten.332, batten.333, batten.334, batten.335, batten.336, batten.337, chord.200, diagonal.200,
      chord.201, diagonal.201, chord.202, diagonal.202, chord.203, diagonal.203, chord.204, diagonal.204, chord.205,
      diagonal.205, chord.206, diagonal.206, chord.207, diagonal.207, batten.338, batten.339, batten.340, batten.341,
      batten.342, batten.343, batten.344, batten.345, batten.346, batten.347, batten.348, batten.349, batten.350,
      chord.208, diagonal.208, chord.209, diagonal.209, chord.210, diagonal.210, chord.211, diagonal.211, chord.212,
      diagonal.212, chord.213, diagonal.213, chord.214, diagonal.214, chord.215, diagonal.215, batten.351,
      batten.352, batten.353, batten.354, batten.355, batten.356, batten.357, batten.358, batten.359, batten.360,
      batten.361, batten.362, batten.363, chord.216, diagonal.216, chord.217, diagonal.217, chord.218, diagonal.218,
      chord.219, diagonal.219, chord.220, diagonal.220, chord.221, diagonal.221, chord.222, diagonal.222, chord.223,
      diagonal.223, batten.364, batten.365, batten.366, batten.367, batten.368, batten.369, batten.370, batten.371,
      batten.372, batten.373, batten.374, batten.375, batten.376, chord.224, diagonal.224, chord.225, diagonal.225,
      chord.226, diagonal.226, chord.227, diagonal.227, chord.228, diagonal.228, chord.229, diagonal.229, chord.230,
      diagonal.230, chord.231, diagonal.231, batten.377, batten.378, batten.379, batten.380, batten.381, batten.382,
      batten.383, batten.384, batten.385, batten.386, batten.387, batten.388, batten.389, chord.232, diagonal.232,
      chord.233, diagonal.233, chord.234, diagonal.234, chord.235, diagonal.235, chord.236, diagonal.236, chord.237,
      diagonal.237, chord.238, diagonal.238, chord.239, diagonal.239, batten.390, batten.391, batten.392, batten.393,
      batten.394, batten.395, batten.396, batten.397, batten.398, batten.399, batten.400, batten.401, batten.402,
      chord.240, diagonal.240, chord.241, diagonal.241, chord.242, diagonal.242, chord.243, diagonal.243, chord.244,
      diagonal.244, chord.245, diagonal.245, chord.246, diagonal.246, chord.247, diagonal.247, batten.403,
      batten.404, batten.405, batten.406, batten.407, batten.408, batten.409, batten.410, batten.411, batten.412,
      batten.413, batten.414, batten.415, chord.248, diagonal.248, chord.249, diagonal.249, chord.250, diagonal.250,
      chord.251, diagonal.251, chord.252, diagonal.252, chord.253, diagonal.253, chord.254, diagonal.254, chord.255,
      diagonal.255, batten.416, batten.417, batten.418, batten.419, batten.420, batten.421, batten.422, batten.423,
      batten.424, batten.425, batten.426, batten.427, batten.428, chord.256, diagonal.256, chord.257, diagonal.257,
      chord.258, diagonal.258, chord.259, diagonal.259, chord.260, diagonal.260, chord.261, diagonal.261, chord.262,
      diagonal.262, chord.263, diagonal.263, batten.429, batten.430, batten.431, batten.432, batten.433, batten.434,
      batten.435, batten.436, batten.437, batten.438, batten.439, batten.440, batten.441, chord.264, diagonal.264,
      chord.265, diagonal.265, chord.266, diagonal.266, chord.267, diagonal.267, chord.268, diagonal.268, chord.269,
      diagonal.269, chord.270, diagonal.270, chord.271, diagonal.271, batten.442, batten.443, batten.444, batten.445,
      batten.446, batten.447, batten.448, batten.449, batten.450, batten.451, batten.452, batten.453, batten.454,
      chord.272, diagonal.272, chord.273, diagonal.273, chord.274, diagonal.274, chord.275, diagonal.275, chord.276,
      diagonal.276, chord.277, diagonal.277, chord.278, diagonal.278, chord.279, diagonal.279, batten.455,
      batten.456, batten.457, batten.458, batten.459, batten.460, batten.461, batten.462, batten.463, batten.464,
      batten.465, batten.466, batten.467, chord.280, diagonal.280, chord.281, diagonal.281, chord.282, diagonal.282,
      chord.283, diagonal.283, chord.284, diagonal.284, chord.285, diagonal.285, chord.286, diagonal.286, chord.287,
      diagonal.287, batten.468, batten.469, batten.470, batten.471, batten.472, batten.473, batten.474, batten.475,
      batten.476, batten.477, batten.478, batten.479, batten.480, chord.288, diagonal.288, chord.289, diagonal.289,
      chord.290, diagonal.290, chord.291, diagonal.291, chord.292, diagonal.292, chord.293, diagonal.293, chord.294,
      diagonal.294, chord.295, diagonal.295, batten.481, batten.482, batten.483, batten.484, batten.485, batten.486,
      batten.487, batten.488, batten.489, batten.490, batten.491, batten.492, batten.493, chord.296, diagonal.296,
      chord.297, diagonal.297, chord.298, diagonal.298, chord.299, diagonal.299, chord.300, diagonal.300, chord.301,
      diagonal.301, chord.302, diagonal.302, chord.303, diagonal.303, batten.494, batten.495, batten.496, batten.497,
      batten.498, batten.499, batten.500, batten.501, batten.502, batten.503, batten.504, batten.505, batten.506,
      chord.304, diagonal.304, chord.305, diagonal.305, chord.306, diagonal.306, chord.307, diagonal.307, chord.308,
      diagonal.308, chord.309, diagonal.309, chord.310, diagonal.310, chord.311, diagonal.311, batten.507,
      batten.508, batten.509, batten.510, batten.511, batten.512, batten.513, batten.514, batten.515, batten.516,
      batten.517, batten.518, batten.519, chord.312, diagonal.312, chord.313, diagonal.313, chord.314, diagonal.314,
      chord.315, diagonal.315, chord.316, diagonal.316, chord.317, diagonal.317, chord.318, diagonal.318, chord.319,
      diagonal.319, batten.520, batten.521, batten.522, batten.523, batten.524, batten.525, batten.526, batten.527,
      batten.528, batten.529, batten.530, batten.531, batten.532, chord.320, diagonal.320, chord.321, diagonal.321,
      chord.322, diagonal.322, chord.323, diagonal.323, chord.324, diagonal.324, chord.325, diagonal.325, chord.326,
      diagonal.326, chord.327, diagonal.327, batten.533, batten.534, batten.535, batten.536, batten.537, batten.538,
      batten.539, batten.540, batten.541, batten.542, batten.543, batten.544, batten.545, chord.328, diagonal.328,
      chord.329, diagonal.329, chord.330, diagonal.330, chord.331, diagonal.331, chord.332, diagonal.332, chord.333,
      diagonal.333, chord.334, diagonal.334, chord.335, diagonal.335, batten.546, batten.547, batten.548, batten.549,
      batten.550, batten.551, batten.552, batten.553, batten.554, batten.555, batten.556, batten.557, batten.558,
      chord.336, diagonal.336, chord.337, diagonal.337, chord.338, diagonal.338, chord.339, diagonal.339, chord.340,
      diagonal.340, chord.341, diagonal.341, chord.342, diagonal.342, chord.343, diagonal.343, batten.559,
      batten.560, batten.561, batten.562, batten.563, batten.564, batten.565, batten.566, batten.567, batten.568,
      batten.569, batten.570, batten.571, chord.344, diagonal.344, chord.345, diagonal.345, chord.346, diagonal.346,
      chord.347, diagonal.347, chord.348, diagonal.348, chord.349, diagonal.349, chord.350, diagonal.350, chord.351,
      diagonal.351, batten.572, batten.573, batten.574, batten.575, batten.576, batten.577, batten.578, batten.579,
      batten.580, batten.581, batten.582, batten.583, batten.584, chord.352, diagonal.352, chord.353, diagonal.353,
      chord.354, diagonal.354, chord.355, diagonal.355, chord.356, diagonal.356, chord.357, diagonal.357, chord.358,
      diagonal.358, chord.359, diagonal.359, batten.585, batten.586, batten.587, batten.588, batten.589, batten.590,
      batten.591, batten.592, batten.593, batten.594, batten.595, batten.596, batten.597, chord.360, diagonal.360,
      chord.361, diagonal.361, chord.362, diagonal.362, chord.363, diagonal.363, chord.364, diagonal.364, chord.365,
      diagonal.365, chord.366, diagonal.366, chord.367, diagonal.367, batten.598, batten.599, batten.600, batten.601,
      batten.602, batten.603, batten.604, batten.605, batten.606, batten.607, batten.608, batten.609, batten.610,
      chord.368, diagonal.368, chord.369, diagonal.369, chord.370, diagonal.370, chord.371, diagonal.371, chord.372,
      diagonal.372, chord.373, diagonal.373, chord.374, diagonal.374, chord.375, diagonal.375, batten.611,
      batten.612, batten.613, batten.614, batten.615, batten.616, batten.617, batten.618, batten.619, batten.620,
      batten.621, batten.622, batten.623, chord.376, diagonal.376, chord.377, diagonal.377, chord.378, diagonal.378,
      chord.379, diagonal.379, chord.380, diagonal.380, chord.381, diagonal.381, chord.382, diagonal.382, chord.383,
      diagonal.383, batten.624, batten.625, batten.626, batten.627, batten.628, batten.629, batten.630, batten.631,
      batten.632, batten.633, batten.634, batten.635, batten.636, chord.384, diagonal.384, chord.385, diagonal.385,
      chord.386, diagonal.386, chord.387, diagonal.387, chord.388, diagonal.388, chord.389, diagonal.389, chord.390,
      diagonal.390, chord.391, diagonal.391, batten.637, batten.638, batten.639, batten.640, batten.641, batten.642,
      batten.643, batten.644, batten.645, batten.646, batten.647, batten.648, batten.649, chord.392, diagonal.392,
      chord.393, diagonal.393, chord.394, diagonal.394, chord.395, diagonal.395, chord.396, diagonal.396, chord.397,
      diagonal.397, chord.398, diagonal.398, chord.399, diagonal.399, batten.650, batten.651, batten.652, batten.653,
      batten.654, batten.655, batten.656, batten.657, batten.658, batten.659, batten.660, batten.661, batten.662,
      chord.400, diagonal.400, chord.401, diagonal.401, chord.402, diagonal.402, chord.403, diagonal.403, chord.404,
      diagonal.404, chord.405, diagonal.405, chord.406, diagonal.406, chord.407, diagonal.407, batten.663,
      batten.664, batten.665, batten.666, batten.667, batten.668, batten.669, batten.670, batten.671, batten.672,
      batten.673, batten.674, batten.675, chord.408, diagonal.408, chord.409, diagonal.409, chord.410, diagonal.410,
      chord.411, diagonal.411, chord.412, diagonal.412, chord.413, diagonal.413, chord.414, diagonal.414, chord.415,
      diagonal.415, batten.676, batten.677, batten.678, batten.679, batten.680, batten.681, batten.682, batten.683,
      batten.684, batten.685, batten.686, batten.687, batten.688, chord.416, diagonal.416, chord.417, diagonal.417,
      chord.418, diagonal.418, chord.419, diagonal.419, chord.420, diagonal.420, chord.421, diagonal.421, chord.422,
      diagonal.422, chord.423, diagonal.423, batten.689, batten.690, batten.691, batten.692, batten.693, batten.694,
      batten.695, batten.696, batten.697, batten.698, batten.699, batten.700, batten.701, chord.424, diagonal.424,
      chord.425, diagonal.425, chord.426, diagonal.426, chord.427, diagonal.427, chord.428, diagonal.428, chord.429,
      diagonal.429, chord.430, diagonal.430, chord.431, diagonal.431, batten.702, batten.703, batten.704, batten.705,
      batten.706, batten.707, batten.708, batten.709, batten.710, batten.711, batten.712, batten.713, batten.714,
      chord.432, diagonal.432, chord.433, diagonal.433, chord.434, diagonal.434, chord.435, diagonal.435, chord.436,
      diagonal.436, chord.437, diagonal.437, chord.438, diagonal.438, chord.439, diagonal.439, batten.715,
      batten.716, batten.717, batten.718, batten.719, batten.720, batten.721, batten.722, batten.723, batten.724,
      batten.725, batten.726, batten.727, chord.440, diagonal.440, chord.441, diagonal.441, chord.442, diagonal.442,
      chord.443, diagonal.443, chord.444, diagonal.444, chord.445, diagonal.445, chord.446, diagonal.446, chord.447,
      diagonal.447, batten.728, batten.729, batten.730, batten.731, batten.732, batten.733, batten.734, batten.735,
      batten.736, batten.737, batten.738, batten.739, batten.740, chord.448, diagonal.448, chord.449, diagonal.449,
      chord.450, diagonal.450, chord.451, diagonal.451, chord.452, diagonal.452, chord.453, diagonal.453, chord.454,
      diagonal.454, chord.455, diagonal.455, batten.741, batten.742, batten.743, batten.744, batten.745, batten.746,
      batten.747, batten.748, batten.749, batten.750, batten.751, batten.752, batten.753, chord.456, diagonal.456,
      chord.457, diagonal.457, chord.458, diagonal.458, chord.459, diagonal.459, chord.460, diagonal.460, chord.461,
      diagonal.461, chord.462, diagonal.462, chord.463, diagonal.463, batten.754, batten.755, batten.756, batten.757,
      batten.758, batten.759, batten.760, batten.761, batten.762, batten.763, batten.764, batten.765, batten.766,
      chord.464, diagonal.464, chord.465, diagonal.465, chord.466, diagonal.466, chord.467, diagonal.467, chord.468,
      diagonal.468, chord.469, diagonal.469, chord.470, diagonal.470, chord.471, diagonal.471, batten.767,
      batten.768, batten.769, batten.770, batten.771, batten.772, batten.773, batten.774, batten.775, batten.776,
      batten.777, batten.778, batten.779, chord.472, diagonal.472, chord.473, diagonal.473, chord.474, diagonal.474,
      chord.475, diagonal.475, chord.476, diagonal.476, chord.477, diagonal.477, chord.478, diagonal.478, chord.479,
      diagonal.479, batten.780, batten.781, batten.782, batten.783, batten.784, batten.785, batten.786, batten.787,
      batten.788, batten.789, batten.790, batten.791, batten.792, chord.480, diagonal.480, chord.481, diagonal.481,
      chord.482, diagonal.482, chord.483, diagonal.483, chord.484, diagonal.484, chord.485, diagonal.485, chord.486,
      diagonal.486, chord.487, diagonal.487, batten.793, batten.794, batten.795, batten.796, batten.797, batten.798,
      batten.799, batten.800, batten.801, batten.802, batten.803, batten.804, batten.805, chord.488, diagonal.488,
      chord.489, diagonal.489, chord.490, diagonal.490, chord.491, diagonal.491, chord.492, diagonal.492, chord.493,
      diagonal.493, chord.494, diagonal.494, chord.495, diagonal.495, batten.806, batten.807, batten.808, batten.809,
      batten.810, batten.811, batten.812, batten.813, batten.814, batten.815, batten.816, batten.817, batten.818,
      chord.496, diagonal.496, chord.497, diagonal.497, chord.498, diagonal.498, chord.499, diagonal.499, chord.500,
      diagonal.500, chord.501, diagonal.501, chord.502, diagonal.502, chord.503, diagonal.503, batten.819,
      batten.820, batten.821, batten.822, batten.823, batten.824, batten.825, batten.826, batten.827, batten.828,
      batten.829, batten.830, batten.831, chord.504, diagonal.504, chord.505, diagonal.505, chord.506, diagonal.506,
      chord.507, diagonal.507, chord.508, diagonal.508, chord.509, diagonal.509, chord.510, diagonal.510, chord.511,
      diagonal.511, batten.832, batten.833, batten.834, batten.835, batten.836, batten.837, batten.838, batten.839,
      batten.840, batten.841, batten.842, batten.843, batten.844, chord.512, diagonal.512, chord.513, diagonal.513,
      chord.514, diagonal.514, chord.515, diagonal.515, chord.516, diagonal.516, chord.517, diagonal.517, chord.518,
      diagonal.518, chord.519, diagonal.519, batten.845, batten.846, batten.847, batten.848, batten.849, batten.850,
      batten.851, batten.852, batten.853, batten.854, batten.855, batten.856, batten.857, chord.520, diagonal.520,
      chord.521, diagonal.521, chord.522, diagonal.522, chord.523, diagonal.523, chord.524, diagonal.524, chord.525,
      diagonal.525, chord.526, diagonal.526, chord.527, diagonal.527, batten.858, batten.859, batten.860, batten.861,
      batten.862, batten.863, batten.864, batten.865, batten.866, batten.867, batten.868, batten.869, batten.870,
      chord.528, diagonal.528, chord.529, diagonal.529, chord.530, diagonal.530, chord.531, diagonal.531, chord.532,
      diagonal.532, chord.533, diagonal.533, chord.534, diagonal.534, chord.535, diagonal.535, batten.871,
      batten.872, batten.873, batten.874, batten.875, batten.876, batten.877, batten.878, batten.879, batten.880,
      batten.881, batten.882, batten.883, chord.536, diagonal.536, chord.537, diagonal.537, chord.538, diagonal.538,
      chord.539, diagonal.539, chord.540, diagonal.540, chord.541, diagonal.541, chord.542, diagonal.542, chord.543,
      diagonal.543, batten.884, batten.885, batten.886, batten.887, batten.888, batten.889, batten.890, batten.891,
      batten.892, batten.893, batten.894, batten.895, batten.896, chord.544, diagonal.544, chord.545, diagonal.545,
      chord.546, diagonal.546, chord.547, diagonal.547, chord.548, diagonal.548, chord.549, diagonal.549, chord.550,
      diagonal.550, chord.551, diagonal.551, batten.897, batten.898, batten.899, batten.900, batten.901, batten.902,
      batten.903, batten.904, batten.905, batten.906, batten.907, batten.908, batten.909, chord.552, diagonal.552,
      chord.553, diagonal.553, chord.554, diagonal.554, chord.555, diagonal.555, chord.556, diagonal.556, chord.557,
      diagonal.557, chord.558, diagonal.558, chord.559, diagonal.559, batten.910, batten.911, batten.912, batten.913,
      batten.914, batten.915, batten.916, batten.917, batten.918, batten.919, batten.920, batten.921, batten.922,
      chord.560, diagonal.560, chord.561, diagonal.561, chord.562, diagonal.562, chord.563, diagonal.563, chord.564,
      diagonal.564, chord.565, diagonal.565, chord.566, diagonal.566, chord.567, diagonal.567, batten.923,
      batten.924, batten.925, batten.926, batten.927, batten.928, batten.929, batten.930, batten.931, batten.932,
      batten.933, batten.934, batten.935, chord.568, diagonal.568, chord.569, diagonal.569, chord.570, diagonal.570,
      chord.571, diagonal.571, chord.572, diagonal.572, chord.573, diagonal.573, chord.574, diagonal.574, chord.575,
      diagonal.575]
  floor:
    nodes: [rim.0.4, rim.1.4, rim.2.4, rim.3.4, rim.4.4, rim.5.4, rim.6.4, rim.7.4, rim.8.4, rim.9.4, rim.10.4, rim.11.4,
      rim.12.4, rim.13.4, rim.14.4, rim.15.4, rim.16.4, rim.17.4, rim.18.4, rim.19.4, rim.20.4, rim.21.4, rim.22.4,
      rim.23.4, rim.24.4, rim.25.4, rim.26.4, rim.27.4, rim.28.4, rim.29.4, rim.30.4, rim.31.4, rim.32.4, rim.33.4,
      rim.34.4, rim.35.4, rim.36.4, rim.37.4, rim.38.4, rim.39.4, rim.40.4, rim.41.4, rim.42.4, rim.43.4, rim.44.4,
      rim.45.4, rim.46.4, rim.47.4, rim.48.4, rim.49.4, rim.50.4, rim.51.4, rim.52.4, rim.53.4, rim.54.4, rim.55.4,
      rim.56.4, rim.57.4, rim.58.4, rim.59.4, rim.60.4, rim.61.4, rim.62.4, rim.63.4, rim.64.4, rim.65.4, rim.66.4,
      rim.67.4, rim.68.4, rim.69.4, rim.70.4, rim.71.4]
  hub:
    nodes: [hub.0.0, hub.0.1, hub.0.2, hub.0.3, hub.0.4, hub.0.5, hub.0.6, hub.0.7, hub.0.8, hub.1.0, hub.1.1, hub.1.2,
      hub.1.3, hub.1.4, hub.1.5, hub.1.6, hub.1.7, hub.1.8, north, south]
    bonds: [strut.0, strut.1, strut.2, strut.3, strut.4, strut.5, strut.6, strut.7, strut.8, strut.9, strut.10, strut.11,
      strut.12, strut.13, strut.14, strut.15, strut.16, strut.17, strut.18, strut.19, strut.20, strut.21, strut.22,
      strut.23, strut.24, strut.25, strut.26, strut.27, strut.28, strut.29, strut.30, strut.31, strut.32, strut.33,
      strut.34, strut.35, strut.36, strut.37, strut.38, strut.39, strut.40, strut.41, strut.42, strut.43, strut.44,
      strut.45, strut.46, strut.47, strut.48, strut.49, strut.50, strut.51, strut.52, strut.53]
  ports:
    nodes: [north, south]
  chords:
    bonds: [chord.0, chord.1, chord.2, chord.3, chord.4, chord.5, chord.6, chord.7, chord.8, chord.9, chord.10, chord.11,
      chord.12, chord.13, chord.14, chord.15, chord.16, chord.17, chord.18, chord.19, chord.20, chord.21, chord.22,
      chord.23, chord.24, chord.25, chord.26, chord.27, chord.28, chord.29, chord.30, chord.31, chord.32, chord.33,
      chord.34, chord.35, chord.36, chord.37, chord.38, chord.39, chord.40, chord.41, chord.42, chord.43, chord.44,
      chord.45, chord.46, chord.47, chord.48, chord.49, chord.50, chord.51, chord.52, chord.53, chord.54, chord.55,
      chord.56, chord.57, chord.58, chord.59, chord.60, chord.61, chord.62, chord.63, chord.64, chord.65, chord.66,
      chord.67, chord.68, chord.69, chord.70, chord.71, chord.72, chord.73, chord.74, chord.75, chord.76, chord.77,
      chord.78, chord.79, chord.80, chord.81, chord.82, chord.83, chord.84, chord.85, chord.86, chord.87, chord.88,
      chord.89, chord.90, chord.91, chord.92, chord.93, chord.94, chord.95, chord.96, chord.97, chord.98, chord.99,
      chord.100, chord.101, chord.102, chord.103, chord.104, chord.105, chord.106, chord.107, chord.108, chord.109,
      chord.110, chord.111, chord.112, chord.113, chord.114, chord.115, chord.116, chord.117, chord.118, chord.119,
      chord.120, chord.121, chord.122, chord.123, chord.124, chord.125, chord.126, chord.127, chord.128, chord.129,
      chord.130, chord.131, chord.132, chord.133, chord.134, chord.135, chord.136, chord.137, chord.138, chord.139,
      chord.140, chord.141, chord.142, chord.143, chord.144, chord.145, chord.146, chord.147, chord.148, chord.149,
      chord.150, chord.151, chord.152, chord.153, chord.154, chord.155, chord.156, chord.157, chord.158, chord.159,
      chord.160, chord.161, chord.162, chord.163, chord.164, chord.165, chord.166, chord.167, chord.168, chord.169,
      chord.170, chord.171, chord.172, chord.173, chord.174, chord.175, chord.176, chord.177, chord.178, chord.179,
      chord.180, chord.181, chord.182, chord.183, chord.184, chord.185, chord.186, chord.187, chord.188, chord.189,
      chord.190, chord.191, chord.192, chord.193, chord.194, chord.195, chord.196, chord.197, chord.198, chord.199,
      chord.200, chord.201, chord.202, chord.203, chord.204, chord.205, chord.206, chord.207, chord.208, chord.209,
      chord.210, chord.211, chord.212, chord.213, chord.214, chord.215, chord.216, chord.217, chord.218, chord.219,
      chord.220, chord.221, chord.222, chord.223, chord.224, chord.225, chord.226, chord.227, chord.228, chord.229,
      chord.230, chord.231, chord.232, chord.233, chord.234, chord.235, chord.236, chord.237, chord.238, chord.239,
      chord.240, chord.241, chord.242, chord.243, chord.244, chord.245, chord.246, chord.247, chord.248, chord.249,
      chord.250, chord.251, chord.252, chord.253, chord.254, chord.255, chord.256, chord.257, chord.258, chord.259,
      chord.260, chord.261, chord.262, chord.263, chord.264, chord.265, chord.266, chord.267, chord.268, chord.269,
      chord.270, chord.271, chord.272, chord.273, chord.274, chord.275, chord.276, chord.277, chord.278, chord.279,
      chord.280, chord.281, chord.282, chord.283, chord.284, chord.285, chord.286, chord.287, chord.288, chord.289,
      chord.290, chord.291, chord.292, chord.293, chord.294, chord.295, chord.296, chord.297, chord.298, chord.299,
      chord.300, chord.301, chord.302, chord.303, chord.304, chord.305, chord.306, chord.307, chord.308, chord.309,
      chord.310, chord.311, chord.312, chord.313, chord.314, chord.315, chord.316, chord.317, chord.318, chord.319,
      chord.320, chord.321, chord.322, chord.323, chord.324, chord.325, chord.326, chord.327, chord.328, chord.329,
      chord.330, chord.331, chord.332, chord.333, chord.334, chord.335, chord.336, chord.337, chord.338, chord.339,
      chord.340, chord.341, chord.342, chord.343, chord.344, chord.345, chord.346, chord.347, chord.348, chord.349,
      chord.350, chord.351, chord.352, chord.353, chord.354, chord.355, chord.356, chord.357, chord.358, chord.359,
      chord.360, chord.361, chord.362, chord.363, chord.364, chord.365, chord.366, chord.367, chord.368, chord.369,
      chord.370, chord.371, chord.372, chord.373, chord.374, chord.375, chord.376, chord.377, chord.378, chord.379,
      chord.380, chord.381, chord.382, chord.383, chord.384, chord.385, chord.386, chord.387, chord.388, chord.389,
      chord.390, chord.391, chord.392, chord.393, chord.394, chord.395, chord.396, chord.397, chord.398, chord.399,
      chord.400, chord.401, chord.402, chord.403, chord.404, chord.405, chord.406, chord.407, chord.408, chord.409,
      chord.410, chord.411, chord.412, chord.413, chord.414, chord.415, chord.416, chord.417, chord.418, chord.419,
      chord.420, chord.421, chord.422, chord.423, chord.424, chord.425, chord.426, chord.427, chord.428, chord.429,
      chord.430, chord.431, chord.432, chord.433, chord.434, chord.435, chord.436, chord.437, chord.438, chord.439,
      chord.440, chord.441, chord.442, chord.443, chord.444, chord.445, chord.446, chord.447, chord.448, chord.449,
      chord.450, chord.451, chord.452, chord.453, chord.454, chord.455, chord.456, chord.457, chord.458, chord.459,
      chord.460, chord.461, chord.462, chord.463, chord.464, chord.465, chord.466, chord.467, chord.468, chord.469,
      chord.470, chord.471, chord.472, chord.473, chord.474, chord.475, chord.476, chord.477, chord.478, chord.479,
      chord.480, chord.481, chord.482, chord.483, chord.484, chord.485, chord.486, chord.487, chord.488, chord.489,
      chord.490, chord.491, chord.492, chord.493, chord.494, chord.495, chord.496, chord.497, chord.498, chord.499,
      chord.500, chord.501, chord.502, chord.503, chord.504, chord.505, chord.506, chord.507, chord.508, chord.509,
      chord.510, chord.511, chord.512, chord.513, chord.514, chord.515, chord.516, chord.517, chord.518, chord.519,
      chord.520, chord.521, chord.522, chord.523, chord.524, chord.525, chord.526, chord.527, chord.528, chord.529,
      chord.530, chord.531, chord.532, chord.533, chord.534, chord.535, chord.536, chord.537, chord.538, chord.539,
      chord.540, chord.541, chord.542, chord.543, chord.544, chord.545, chord.546, chord.547, chord.548, chord.549,
      chord.550, chord.551, chord.552, chord.553, chord.554, chord.555, chord.556, chord.557, chord.558, chord.559,
      chord.560, chord.561, chord.562, chord.563, chord.564, chord.565, chord.566, chord.567, chord.568, chord.569,
      chord.570, chord.571, chord.572, chord.573, chord.574, chord.575]
  spokes:
    bonds: [spoke.0, spoke.1, spoke.2, spoke.3, spoke.4, spoke.5, spoke.6, spoke.7, spoke.8, spoke.9, spoke.10, spoke.11,
      spoke.12, spoke.13, spoke.14, spoke.15, spoke.16, spoke.17, spoke.18, spoke.19, spoke.20, spoke.21, spoke.22,
      spoke.23, spoke.24, spoke.25, spoke.26, spoke.27, spoke.28, spoke.29, spoke.30, spoke.31, spoke.32, spoke.33,
      spoke.34, spoke.35]
nodes:
  - {id: rim.0.0, x: 770, y: 0, z: 0, mass: 458000}
  - {id: rim.0.1, x: 789.038059223, y: 0, z: 45.961940777, mass: 458000}
  - {id: rim.0.2, x: 835, y: 0, z: 65, mass: 458000}
  - {id: rim.0.3, x: 880.961940777, y: 0, z: 45.961940777, mass: 458000}
  - {id: rim.0.4, x: 900, y: 0, z: 0, mass: 458000}
  - {id: rim.0.5, x: 880.961940777, y: 0, z: -45.961940777, mass: 458000}
  - {id: rim.0.6, x: 835, y: 0, z: -65, mass: 458000}
  - {id: rim.0.7, x: 789.038059223, y: 0, z: -45.961940777, mass: 458000}
  - {id: rim.1.0, x: 767.069917531, y: 67.109921916, z: 0, mass: 458000}
  - {id: rim.1.1, x: 786.03553119, y: 68.769198108, z: 45.961940777, mass: 458000}
  - {id: rim.1.2, x: 831.822572907, y: 72.775045194, z: 65, mass: 458000}
  - {id: rim.1.3, x: 877.609614623, y: 76.780892281, z: 45.961940777, mass: 458000}
  - {id: rim.1.4, x: 896.575228283, y: 78.440168473, z: 0, mass: 458000}
  - {id: rim.1.5, x: 877.609614623, y: 76.780892281, z: -45.961940777, mass: 458000}
  - {id: rim.1.6, x: 831.822572907, y: 72.775045194, z: -65, mass: 458000}
  - {id: rim.1.7, x: 786.03553119, y: 68.769198108, z: -45.961940777, mass: 458000}
  - {id: rim.2.0, x: 758.301969819, y: 133.709096804, z: 0, mass: 458000}
  - {id: rim.2.1, x: 777.050798144, y: 137.015021094, z: 45.961940777, mass: 458000}
  - {id: rim.2.2, x: 822.314473765, y: 144.996228352, z: 65, mass: 458000}
  - {id: rim.2.3, x: 867.578149386, y: 152.97743561, z: 45.961940777, mass: 458000}
  - {id: rim.2.4, x: 886.326977711, y: 156.2833599, z: 0, mass: 458000}
  - {id: rim.2.5, x: 867.578149386, y: 152.97743561, z: -45.961940777, mass: 458000}
  - {id: rim.2.6, x: 822.314473765, y: 144.996228352, z: -65, mass: 458000}
  - {id: rim.2.7, x: 777.050798144, y: 137.015021094, z: -45.961940777, mass: 458000}
  - {id: rim.3.0, x: 743.762886243, y: 199.290664729, z: 0, mass: 458000}
  - {id: rim.3.1, x: 762.152239328, y: 204.218077038, z: 45.961940777, mass: 458000}
  - {id: rim.3.2, x: 806.548064951, y: 216.113902661, z: 65, mass: 458000}
  - {id: rim.3.3, x: 850.943890574, y: 228.009728284, z: 45.961940777, mass: 458000}
  - {id: rim.3.4, x: 869.33324366, y: 232.937140592, z: 0, mass: 458000}
  - {id: rim.3.5, x: 850.943890574, y: 228.009728284, z: -45.961940777, mass: 458000}
  - {id: rim.3.6, x: 806.548064951, y: 216.113902661, z: -65, mass: 458000}
  - {id: rim.3.7, x: 762.152239328, y: 204.218077038, z: -45.961940777, mass: 458000}
  - {id: rim.4.0, x: 723.563318005, y: 263.355510361, z: 0, mass: 458000}
  - {id: rim.4.1, x: 741.453241771, y: 269.866910105, z: 45.961940777, mass: 458000}
  - {id: rim.4.2, x: 784.643338356, y: 285.586819677, z: 65, mass: 458000}
  - {id: rim.4.3, x: 827.833434941, y: 301.306729249, z: 45.961940777, mass: 458000}
  - {id: rim.4.4, x: 845.723358707, y: 307.818128993, z: 0, mass: 458000}
  - {id: rim.4.5, x: 827.833434941, y: 301.306729249, z: -45.961940777, mass: 458000}
  - {id: rim.4.6, x: 784.643338356, y: 285.586819677, z: -65, mass: 458000}
  - {id: rim.4.7, x: 741.453241771, y: 269.866910105, z: -45.961940777, mass: 458000}
  - {id: rim.5.0, x: 697.856996018, y: 325.41606154, z: 0, mass: 458000}
  - {id: rim.5.1, x: 715.111337342, y: 333.461893036, z: 45.961940777, mass: 458000}
  - {id: rim.5.2, x: 756.767002176, y: 352.886248553, z: 65, mass: 458000}
  - {id: rim.5.3, x: 798.422667009, y: 372.310604071, z: 45.961940777, mass: 458000}
  - {id: rim.5.4, x: 815.677008333, y: 380.356435567, z: 0, mass: 458000}
  - {id: rim.5.5, x: 798.422667009, y: 372.310604071, z: -45.961940777, mass: 458000}
  - {id: rim.5.6, x: 756.767002176, y: 352.886248553, z: -65, mass: 458000}
  - {id: rim.5.7, x: 715.111337342, y: 333.461893036, z: -45.961940777, mass: 458000}
  - {id: rim.6.0, x: 666.839560914, y: 385, z: 0, mass: 458000}
  - {id: rim.6.1, x: 683.32700384, y: 394.519029611, z: 45.961940777, mass: 458000}
  - {id: rim.6.2, x: 723.13121216, y: 417.5, z: 65, mass: 458000}
  - {id: rim.6.3, x: 762.93542048, y: 440.480970389, z: 45.961940777, mass: 458000}
  - {id: rim.6.4, x: 779.422863406, y: 450, z: 0, mass: 458000}
  - {id: rim.6.5, x: 762.93542048, y: 440.480970389, z: -45.961940777, mass: 458000}
  - {id: rim.6.6, x: 723.13121216, y: 417.5, z: -65, mass: 458000}
  - {id: rim.6.7, x: 683.32700384, y: 394.519029611, z: -45.961940777, mass: 458000}
  - {id: rim.7.0, x: 630.747074103, y: 441.65385599, z: 0, mass: 458000}
  - {id: rim.7.1, x: 646.342139234, y: 452.573638154, z: 45.961940777, mass: 458000}
  - {id: rim.7.2, x: 683.991956981, y: 478.936324353, z: 65, mass: 458000}
  - {id: rim.7.3, x: 721.641774728, y: 505.299010552, z: 45.961940777, mass: 458000}
  - {id: rim.7.4, x: 737.23683986, y: 516.218792716, z: 0, mass: 458000}
  - {id: rim.7.5, x: 721.641774728, y: 505.299010552, z: -45.961940777, mass: 458000}
  - {id: rim.7.6, x: 683.991956981, y: 478.936324353, z: -65, mass: 458000}
  - {id: rim.7.7, x: 646.342139234, y: 452.573638154, z: -45.961940777, mass: 458000}
  - {id: rim.8.0, x: 589.854221202, y: 494.946459459, z: 0, mass: 458000}
  - {id: rim.8.1, x: 604.438220677, y: 507.18388804, z: 45.961940777, mass: 458000}
  - {id: rim.8.2, x: 639.647110004, y: 536.727654088, z: 65, mass: 458000}
  - {id: rim.8.3, x: 674.855999332, y: 566.271420137, z: 45.961940777, mass: 458000}
  - {id: rim.8.4, x: 689.439998807, y: 578.508848718, z: 0, mass: 458000}
  - {id: rim.8.5, x: 674.855999332, y: 566.271420137, z: -45.961940777, mass: 458000}
  - {id: rim.8.6, x: 639.647110004, y: 536.727654088, z: -65, mass: 458000}
  - {id: rim.8.7, x: 604.438220677, y: 507.18388804, z: -45.961940777, mass: 458000}
  - {id: rim.9.0, x: 544.472221514, y: 544.472221514, z: 0, mass: 458000}
  - {id: rim.9.1, x: 557.934162291, y: 557.934162291, z: 45.961940777, mass: 458000}
  - {id: rim.9.2, x: 590.434162291, y: 590.434162291, z: 65, mass: 458000}
  - {id: rim.9.3, x: 622.934162291, y: 622.934162291, z: 45.961940777, mass: 458000}
  - {id: rim.9.4, x: 636.396103068, y: 636.396103068, z: 0, mass: 458000}
  - {id: rim.9.5, x: 622.934162291, y: 622.934162291, z: -45.961940777, mass: 458000}
  - {id: rim.9.6, x: 590.434162291, y: 590.434162291, z: -65, mass: 458000}
  - {id: rim.9.7, x: 557.934162291, y: 557.934162291, z: -45.961940777, mass: 458000}
  - {id: rim.10.0, x: 494.946459459, y: 589.854221202, z: 0, mass: 458000}
  - {id: rim.10.1, x: 507.18388804, y: 604.438220677, z: 45.961940777, mass: 458000}
  - {id: rim.10.2, x: 536.727654088, y: 639.647110004, z: 65, mass: 458000}
  - {id: rim.10.3, x: 566.271420137, y: 674.855999332, z: 45.961940777, mass: 458000}
  - {id: rim.10.4, x: 578.508848718, y: 689.439998807, z: 0, mass: 458000}
  - {id: rim.10.5, x: 566.271420137, y: 674.855999332, z: -45.961940777, mass: 458000}
  - {id: rim.10.6, x: 536.727654088, y: 639.647110004, z: -65, mass: 458000}
  - {id: rim.10.7, x: 507.18388804, y: 604.438220677, z: -45.961940777, mass: 458000}
  - {id: rim.11.0, x: 441.65385599, y: 630.747074103, z: 0, mass: 458000}
  - {id: rim.11.1, x: 452.573638154, y: 646.342139234, z: 45.961940777, mass: 458000}
  - {id: rim.11.2, x: 478.936324353, y: 683.991956981, z: 65, mass: 458000}
  - {id: rim.11.3, x: 505.299010552, y: 721.641774728, z: 45.961940777, mass: 458000}
  - {id: rim.11.4, x: 516.218792716, y: 737.23683986, z: 0, mass: 458000}
  - {id: rim.11.5, x: 505.299010552, y: 721.641774728, z: -45.961940777, mass: 458000}
  - {id: rim.11.6, x: 478.936324353, y: 683.991956981, z: -65, mass: 458000}
  - {id: rim.11.7, x: 452.573638154, y: 646.342139234, z: -45.961940777, mass: 458000}
  - {id: rim.12.0, x: 385, y: 666.839560914, z: 0, mass: 458000}
  - {id: rim.12.1, x: 394.519029611, y: 683.32700384, z: 45.961940777, mass: 458000}
  - {id: rim.12.2, x: 417.5, y: 723.13121216, z: 65, mass: 458000}
  - {id: rim.12.3, x: 440.480970389, y: 762.93542048, z: 45.961940777, mass: 458000}
  - {id: rim.12.4, x: 450, y: 779.422863406, z: 0, mass: 458000}
  - {id: rim.12.5, x: 440.480970389, y: 762.93542048, z: -45.961940777, mass: 458000}
  - {id: rim.12.6, x: 417.5, y: 723.13121216, z: -65, mass: 458000}
  - {id: rim.12.7, x: 394.519029611, y: 683.32700384, z: -45.961940777, mass: 458000}
  - {id: rim.13.0, x: 325.41606154, y: 697.856996018, z: 0, mass: 458000}
  - {id: rim.13.1, x: 333.461893036, y: 715.111337342, z: 45.961940777, mass: 458000}
  - {id: rim.13.2, x: 352.886248553, y: 756.767002176, z: 65, mass: 458000}
  - {id: rim.13.3, x: 372.310604071, y: 798.422667009, z: 45.961940777, mass: 458000}
  - {id: rim.13.4, x: 380.356435567, y: 815.677008333, z: 0, mass: 458000}
  - {id: rim.13.5, x: 372.310604071, y: 798.422667009, z: -45.961940777, mass: 458000}
  - {id: rim.13.6, x: 352.886248553, y: 756.767002176, z: -65, mass: 458000}
  - {id: rim.13.7, x: 333.461893036, y: 715.111337342, z: -45.961940777, mass: 458000}
  - {id: rim.14.0, x: 263.355510361, y: 723.563318005, z: 0, mass: 458000}
  - {id: rim.14.1, x: 269.866910105, y: 741.453241771, z: 45.961940777, mass: 458000}
  - {id: rim.14.2, x: 285.586819677, y: 784.643338356, z: 65, mass: 458000}
  - {id: rim.14.3, x: 301.306729249, y: 827.833434941, z: 45.961940777, mass: 458000}
  - {id: rim.14.4, x: 307.818128993, y: 845.723358707, z: 0, mass: 458000}
  - {id: rim.14.5, x: 301.306729249, y: 827.833434941, z: -45.961940777, mass: 458000}
  - {id: rim.14.6, x: 285.586819677, y: 784.643338356, z: -65, mass: 458000}
  - {id: rim.14.7, x: 269.866910105, y: 741.453241771, z: -45.961940777, mass: 458000}
  - {id: rim.15.0, x: 199.290664729, y: 743.762886243, z: 0, mass: 458000}
  - {id: rim.15.1, x: 204.218077038, y: 762.152239328, z: 45.961940777, mass: 458000}
  - {id: rim.15.2, x: 216.113902661, y: 806.548064951, z: 65, mass: 458000}
  - {id: rim.15.3, x: 228.009728284, y: 850.943890574, z: 45.961940777, mass: 458000}
  - {id: rim.15.4, x: 232.937140592, y: 869.33324366, z: 0, mass: 458000}
  - {id: rim.15.5, x: 228.009728284, y: 850.943890574, z: -45.961940777, mass: 458000}
  - {id: rim.15.6, x: 216.113902661, y: 806.548064951, z: -65, mass: 458000}
  - {id: rim.15.7, x: 204.218077038, y: 762.152239328, z: -45.961940777, mass: 458000}
  - {id: rim.16.0, x: 133.709096804, y: 758.301969819, z: 0, mass: 458000}
  - {id: rim.16.1, x: 137.015021094, y: 777.050798144, z: 45.961940777, mass: 458000}
  - {id: rim.16.2, x: 144.996228352, y: 822.314473765, z: 65, mass: 458000}
  - {id: rim.16.3, x: 152.97743561, y: 867.578149386, z: 45.961940777, mass: 458000}
  - {id: rim.16.4, x: 156.2833599, y: 886.326977711, z: 0, mass: 458000}
  - {id: rim.16.5, x: 152.97743561, y: 867.578149386, z: -45.961940777, mass: 458000}
  - {id: rim.16.6, x: 144.996228352, y: 822.314473765, z: -65, mass: 458000}
  - {id: rim.16.7, x: 137.015021094, y: 777.050798144, z: -45.961940777, mass: 458000}
  - {id: rim.17.0, x: 67.109921916, y: 767.069917531, z: 0, mass: 458000}
  - {id: rim.17.1, x: 68.769198108, y: 786.03553119, z: 45.961940777, mass: 458000}
  - {id: rim.17.2, x: 72.775045194, y: 831.822572907, z: 65, mass: 458000}
  - {id: rim.17.3, x: 76.780892281, y: 877.609614623, z: 45.961940777, mass: 458000}
  - {id: rim.17.4, x: 78.440168473, y: 896.575228283, z: 0, mass: 458000}
  - {id: rim.17.5, x: 76.780892281, y: 877.609614623, z: -45.961940777, mass: 458000}
  - {id: rim.17.6, x: 72.775045194, y: 831.822572907, z: -65, mass: 458000}
  - {id: rim.17.7, x: 68.769198108, y: 786.03553119, z: -45.961940777, mass: 458000}
  - {id: rim.18.0, x: 0, y: 770, z: 0, mass: 458000}
  - {id: rim.18.1, x: 0, y: 789.038059223, z: 45.961940777, mass: 458000}
  - {id: rim.18.2, x: 0, y: 835, z: 65, mass: 458000}
  - {id: rim.18.3, x: 0, y: 880.961940777, z: 45.961940777, mass: 458000}
  - {id: rim.18.4, x: 0, y: 900, z: 0, mass: 458000}
  - {id: rim.18.5, x: 0, y: 880.961940777, z: -45.961940777, mass: 458000}
  - {id: rim.18.6, x: 0, y: 835, z: -65, mass: 458000}
  - {id: rim.18.7, x: 0, y: 789.038059223, z: -45.961940777, mass: 458000}
  - {id: rim.19.0, x: -67.109921916, y: 767.069917531, z: 0, mass: 458000}
  - {id: rim.19.1, x: -68.769198108, y: 786.03553119, z: 45.961940777, mass: 458000}
  - {id: rim.19.2, x: -72.775045194, y: 831.822572907, z: 65, mass: 458000}
  - {id: rim.19.3, x: -76.780892281, y: 877.609614623, z: 45.961940777, mass: 458000}
  - {id: rim.19.4, x: -78.440168473, y: 896.575228283, z: 0, mass: 458000}
  - {id: rim.19.5, x: -76.780892281, y: 877.609614623, z: -45.961940777, mass: 458000}
  - {id: rim.19.6, x: -72.775045194, y: 831.822572907, z: -65, mass: 458000}
  - {id: rim.19.7, x: -68.769198108, y: 786.03553119, z: -45.961940777, mass: 458000}
  - {id: rim.20.0, x: -133.709096804, y: 758.301969819, z: 0, mass: 458000}
  - {id: rim.20.1, x: -137.015021094, y: 777.050798144, z: 45.961940777, mass: 458000}
  - {id: rim.20.2, x: -144.996228352, y: 822.314473765, z: 65, mass: 458000}
  - {id: rim.20.3, x: -152.97743561, y: 867.578149386, z: 45.961940777, mass: 458000}
  - {id: rim.20.4, x: -156.2833599, y: 886.326977711, z: 0, mass: 458000}
  - {id: rim.20.5, x: -152.97743561, y: 867.578149386, z: -45.961940777, mass: 458000}
  - {id: rim.20.6, x: -144.996228352, y: 822.314473765, z: -65, mass: 458000}
  - {id: rim.20.7, x: -137.015021094, y: 777.050798144, z: -45.961940777, mass: 458000}
  - {id: rim.21.0, x: -199.290664729, y: 743.762886243, z: 0, mass: 458000}
  - {id: rim.21.1, x: -204.218077038, y: 762.152239328, z: 45.961940777, mass: 458000}
  - {id: rim.21.2, x: -216.113902661, y: 806.548064951, z: 65, mass: 458000}
  - {id: rim.21.3, x: -228.009728284, y: 850.943890574, z: 45.961940777, mass: 458000}
  - {id: rim.21.4, x: -232.937140592, y: 869.33324366, z: 0, mass: 458000}
  - {id: rim.21.5, x: -228.009728284, y: 850.943890574, z: -45.961940777, mass: 458000}
  - {id: rim.21.6, x: -216.113902661, y: 806.548064951, z: -65, mass: 458000}
  - {id: rim.21.7, x: -204.218077038, y: 762.152239328, z: -45.961940777, mass: 458000}
  - {id: rim.22.0, x: -263.355510361, y: 723.563318005, z: 0, mass: 458000}
  - {id: rim.22.1, x: -269.866910105, y: 741.453241771, z: 45.961940777, mass: 458000}
  - {id: rim.22.2, x: -285.586819677, y: 784.643338356, z: 65, mass: 458000}
  - {id: rim.22.3, x: -301.306729249, y: 827.833434941, z: 45.961940777, mass: 458000}
  - {id: rim.22.4, x: -307.818128993, y: 845.723358707, z: 0, mass: 458000}
  - {id: rim.22.5, x: -301.306729249, y: 827.833434941, z: -45.961940777, mass: 458000}
  - {id: rim.22.6, x: -285.586819677, y: 784.643338356, z: -65, mass: 458000}
  - {id: rim.22.7, x: -269.866910105, y: 741.453241771, z: -45.961940777, mass: 458000}
  - {id: rim.23.0, x: -325.41606154, y: 697.856996018, z: 0, mass: 458000}
  - {id: rim.23.1, x: -333.461893036, y: 715.111337342, z: 45.961940777, mass: 458000}
  - {id: rim.23.2, x: -352.886248553, y: 756.767002176, z: 65, mass: 458000}
  - {id: rim.23.3, x: -372.310604071, y: 798.422667009, z: 45.961940777, mass: 458000}
  - {id: rim.23.4, x: -380.356435567, y: 815.677008333, z: 0, mass: 458000}
  - {id: rim.23.5, x: -372.310604071, y: 798.422667009, z: -45.961940777, mass: 458000}
  - {id: rim.23.6, x: -352.886248553, y: 756.767002176, z: -65, mass: 458000}
  - {id: rim.23.7, x: -333.461893036, y: 715.111337342, z: -45.961940777, mass: 458000}
  - {id: rim.24.0, x: -385, y: 666.839560914, z: 0, mass: 458000}
  - {id: rim.24.1, x: -394.519029611, y: 683.32700384, z: 45.961940777, mass: 458000}
  - {id: rim.24.2, x: -417.5, y: 723.13121216, z: 65, mass: 458000}
  - {id: rim.24.3, x: -440.480970389, y: 762.93542048, z: 45.961940777, mass: 458000}
  - {id: rim.24.4, x: -450, y: 779.422863406, z: 0, mass: 458000}
  - {id: rim.24.5, x: -440.480970389, y: 762.93542048, z: -45.961940777, mass: 458000}
  - {id: rim.24.6, x: -417.5, y: 723.13121216, z: -65, mass: 458000}
  - {id: rim.24.7, x: -394.519029611, y: 683.32700384, z: -45.961940777, mass: 458000}
  - {id: rim.25.0, x: -441.65385599, y: 630.747074103, z: 0, mass: 458000}
  - {id: rim.25.1, x: -452.573638154, y: 646.342139234, z: 45.961940777, mass: 458000}
  - {id: rim.25.2, x: -478.936324353, y: 683.991956981, z: 65, mass: 458000}
  - {id: rim.25.3, x: -505.299010552, y: 721.641774728, z: 45.961940777, mass: 458000}
  - {id: rim.25.4, x: -516.218792716, y: 737.23683986, z: 0, mass: 458000}
  - {id: rim.25.5, x: -505.299010552, y: 721.641774728, z: -45.961940777, mass: 458000}
  - {id: rim.25.6, x: -478.936324353, y: 683.991956981, z: -65, mass: 458000}
  - {id: rim.25.7, x: -452.573638154, y: 646.342139234, z: -45.961940777, mass: 458000}
  - {id: rim.26.0, x: -494.946459459, y: 589.854221202, z: 0, mass: 458000}
  - {id: rim.26.1, x: -507.18388804, y: 604.438220677, z: 45.961940777, mass: 458000}
  - {id: rim.26.2, x: -536.727654088, y: 639.647110004, z: 65, mass: 458000}
  - {id: rim.26.3, x: -566.271420137, y: 674.855999332, z: 45.961940777, mass: 458000}
  - {id: rim.26.4, x: -578.508848718, y: 689.439998807, z: 0, mass: 458000}
  - {id: rim.26.5, x: -566.271420137, y: 674.855999332, z: -45.961940777, mass: 458000}
  - {id: rim.26.6, x: -536.727654088, y: 639.647110004, z: -65, mass: 458000}
  - {id: rim.26.7, x: -507.18388804, y: 604.438220677, z: -45.961940777, mass: 458000}
  - {id: rim.27.0, x: -544.472221514, y: 544.472221514, z: 0, mass: 458000}
  - {id: rim.27.1, x: -557.934162291, y: 557.934162291, z: 45.961940777, mass: 458000}
  - {id: rim.27.2, x: -590.434162291, y: 590.434162291, z: 65, mass: 458000}
  - {id: rim.27.3, x: -622.934162291, y: 622.934162291, z: 45.961940777, mass: 458000}
  - {id: rim.27.4, x: -636.396103068, y: 636.396103068, z: 0, mass: 458000}
  - {id: rim.27.5, x: -622.934162291, y: 622.934162291, z: -45.961940777, mass: 458000}
  - {id: rim.27.6, x: -590.434162291, y: 590.434162291, z: -65, mass: 458000}
  - {id: rim.27.7, x: -557.934162291, y: 557.934162291, z: -45.961940777, mass: 458000}
  - {id: rim.28.0, x: -589.854221202, y: 494.946459459, z: 0, mass: 458000}
  - {id: rim.28.1, x: -604.438220677, y: 507.18388804, z: 45.961940777, mass: 458000}
  - {id: rim.28.2, x: -639.647110004, y: 536.727654088, z: 65, mass: 458000}
  - {id: rim.28.3, x: -674.855999332, y: 566.271420137, z: 45.961940777, mass: 458000}
  - {id: rim.28.4, x: -689.439998807, y: 578.508848718, z: 0, mass: 458000}
  - {id: rim.28.5, x: -674.855999332, y: 566.271420137, z: -45.961940777, mass: 458000}
  - {id: rim.28.6, x: -639.647110004, y: 536.727654088, z: -65, mass: 458000}
  - {id: rim.28.7, x: -604.438220677, y: 507.18388804, z: -45.961940777, mass: 458000}
  - {id: rim.29.0, x: -630.747074103, y: 441.65385599, z: 0, mass: 458000}
  - {id: rim.29.1, x: -646.342139234, y: 452.573638154, z: 45.961940777, mass: 458000}
  - {id: rim.29.2, x: -683.991956981, y: 478.936324353, z: 65, mass: 458000}
  - {id: rim.29.3, x: -721.641774728, y: 505.299010552, z: 45.961940777, mass: 458000}
  - {id: rim.29.4, x: -737.23683986, y: 516.218792716, z: 0, mass: 458000}
  - {id: rim.29.5, x: -721.641774728, y: 505.299010552, z: -45.961940777, mass: 458000}
  - {id: rim.29.6, x: -683.991956981, y: 478.936324353, z: -65, mass: 458000}
  - {id: rim.29.7, x: -646.342139234, y: 452.573638154, z: -45.961940777, mass: 458000}
  - {id: rim.30.0, x: -666.839560914, y: 385, z: 0, mass: 458000}
  - {id: rim.30.1, x: -683.32700384, y: 394.519029611, z: 45.961940777, mass: 458000}
  - {id: rim.30.2, x: -723.13121216, y: 417.5, z: 65, mass: 458000}
  - {id: rim.30.3, x: -762.93542048, y: 440.480970389, z: 45.961940777, mass: 458000}
  - {id: rim.30.4, x: -779.422863406, y: 450, z: 0, mass: 458000}
  - {id: rim.30.5, x: -762.93542048, y: 440.480970389, z: -45.961940777, mass: 458000}
  - {id: rim.30.6, x: -723.13121216, y: 417.5, z: -65, mass: 458000}
  - {id: rim.30.7, x: -683.32700384, y: 394.519029611, z: -45.961940777, mass: 458000}
  - {id: rim.31.0, x: -697.856996018, y: 325.41606154, z: 0, mass: 458000}
  - {id: rim.31.1, x: -715.111337342, y: 333.461893036, z: 45.961940777, mass: 458000}
  - {id: rim.31.2, x: -756.767002176, y: 352.886248553, z: 65, mass: 458000}
  - {id: rim.31.3, x: -798.422667009, y: 372.310604071, z: 45.961940777, mass: 458000}
  - {id: rim.31.4, x: -815.677008333, y: 380.356435567, z: 0, mass: 458000}
  - {id: rim.31.5, x: -798.422667009, y: 372.310604071, z: -45.961940777, mass: 458000}
  - {id: rim.31.6, x: -756.767002176, y: 352.886248553, z: -65, mass: 458000}
  - {id: rim.31.7, x: -715.111337342, y: 333.461893036, z: -45.961940777, mass: 458000}
  - {id: rim.32.0, x: -723.563318005, y: 263.355510361, z: 0, mass: 458000}
  - {id: rim.32.1, x: -741.453241771, y: 269.866910105, z: 45.961940777, mass: 458000}
  - {id: rim.32.2, x: -784.643338356, y: 285.586819677, z: 65, mass: 458000}
  - {id: rim.32.3, x: -827.833434941, y: 301.306729249, z: 45.961940777, mass: 458000}
  - {id: rim.32.4, x: -845.723358707, y: 307.818128993, z: 0, mass: 458000}
  - {id: rim.32.5, x: -827.833434941, y: 301.306729249, z: -45.961940777, mass: 458000}
  - {id: rim.32.6, x: -784.643338356, y: 285.586819677, z: -65, mass: 458000}
  - {id: rim.32.7, x: -741.453241771, y: 269.866910105, z: -45.961940777, mass: 458000}
  - {id: rim.33.0, x: -743.762886243, y: 199.290664729, z: 0, mass: 458000}
  - {id: rim.33.1, x: -762.152239328, y: 204.218077038, z: 45.961940777, mass: 458000}
  - {id: rim.33.2, x: -806.548064951, y: 216.113902661, z: 65, mass: 458000}
  - {id: rim.33.3, x: -850.943890574, y: 228.009728284, z: 45.961940777, mass: 458000}
  - {id: rim.33.4, x: -869.33324366, y: 232.937140592, z: 0, mass: 458000}
  - {id: rim.33.5, x: -850.943890574, y: 228.009728284, z: -45.961940777, mass: 458000}
  - {id: rim.33.6, x: -806.548064951, y: 216.113902661, z: -65, mass: 458000}
  - {id: rim.33.7, x: -762.152239328, y: 204.218077038, z: -45.961940777, mass: 458000}
  - {id: rim.34.0, x: -758.301969819, y: 133.709096804, z: 0, mass: 458000}
  - {id: rim.34.1, x: -777.050798144, y: 137.015021094, z: 45.961940777, mass: 458000}
  - {id: rim.34.2, x: -822.314473765, y: 144.996228352, z: 65, mass: 458000}
  - {id: rim.34.3, x: -867.578149386, y: 152.97743561, z: 45.961940777, mass: 458000}
  - {id: rim.34.4, x: -886.326977711, y: 156.2833599, z: 0, mass: 458000}
  - {id: rim.34.5, x: -867.578149386, y: 152.97743561, z: -45.961940777, mass: 458000}
  - {id: rim.34.6, x: -822.314473765, y: 144.996228352, z: -65, mass: 458000}
  - {id: rim.34.7, x: -777.050798144, y: 137.015021094, z: -45.961940777, mass: 458000}
  - {id: rim.35.0, x: -767.069917531, y: 67.109921916, z: 0, mass: 458000}
  - {id: rim.35.1, x: -786.03553119, y: 68.769198108, z: 45.961940777, mass: 458000}
  - {id: rim.35.2, x: -831.822572907, y: 72.775045194, z: 65, mass: 458000}
  - {id: rim.35.3, x: -877.609614623, y: 76.780892281, z: 45.961940777, mass: 458000}
  - {id: rim.35.4, x: -896.575228283, y: 78.440168473, z: 0, mass: 458000}
  - {id: rim.35.5, x: -877.609614623, y: 76.780892281, z: -45.961940777, mass: 458000}
  - {id: rim.35.6, x: -831.822572907, y: 72.775045194, z: -65, mass: 458000}
  - {id: rim.35.7, x: -786.03553119, y: 68.769198108, z: -45.961940777, mass: 458000}
  - {id: rim.36.0, x: -770, y: 0, z: 0, mass: 458000}
  - {id: rim.36.1, x: -789.038059223, y: 0, z: 45.961940777, mass: 458000}
  - {id: rim.36.2, x: -835, y: 0, z: 65, mass: 458000}
  - {id: rim.36.3, x: -880.961940777, y: 0, z: 45.961940777, mass: 458000}
  - {id: rim.36.4, x: -900, y: 0, z: 0, mass: 458000}
  - {id: rim.36.5, x: -880.961940777, y: 0, z: -45.961940777, mass: 458000}
  - {id: rim.36.6, x: -835, y: 0, z: -65, mass: 458000}
  - {id: rim.36.7, x: -789.038059223, y: 0, z: -45.961940777, mass: 458000}
  - {id: rim.37.0, x: -767.069917531, y: -67.109921916, z: 0, mass: 458000}
  - {id: rim.37.1, x: -786.03553119, y: -68.769198108, z: 45.961940777, mass: 458000}
  - {id: rim.37.2, x: -831.822572907, y: -72.775045194, z: 65, mass: 458000}
  - {id: rim.37.3, x: -877.609614623, y: -76.780892281, z: 45.961940777, mass: 458000}
  - {id: rim.37.4, x: -896.575228283, y: -78.440168473, z: 0, mass: 458000}
  - {id: rim.37.5, x: -877.609614623, y: -76.780892281, z: -45.961940777, mass: 458000}
  - {id: rim.37.6, x: -831.822572907, y: -72.775045194, z: -65, mass: 458000}
  - {id: rim.37.7, x: -786.03553119, y: -68.769198108, z: -45.961940777, mass: 458000}
  - {id: rim.38.0, x: -758.301969819, y: -133.709096804, z: 0, mass: 458000}
  - {id: rim.38.1, x: -777.050798144, y: -137.015021094, z: 45.961940777, mass: 458000}
  - {id: rim.38.2, x: -822.314473765, y: -144.996228352, z: 65, mass: 458000}
  - {id: rim.38.3, x: -867.578149386, y: -152.97743561, z: 45.961940777, mass: 458000}
  - {id: rim.38.4, x: -886.326977711, y: -156.2833599, z: 0, mass: 458000}
  - {id: rim.38.5, x: -867.578149386, y: -152.97743561, z: -45.961940777, mass: 458000}
  - {id: rim.38.6, x: -822.314473765, y: -144.996228352, z: -65, mass: 458000}
  - {id: rim.38.7, x: -777.050798144, y: -137.015021094, z: -45.961940777, mass: 458000}
  - {id: rim.39.0, x: -743.762886243, y: -199.290664729, z: 0, mass: 458000}
  - {id: rim.39.1, x: -762.152239328, y: -204.218077038, z: 45.961940777, mass: 458000}
  - {id: rim.39.2, x: -806.548064951, y: -216.113902661, z: 65, mass: 458000}
  - {id: rim.39.3, x: -850.943890574, y: -228.009728284, z: 45.961940777, mass: 458000}
  - {id: rim.39.4, x: -869.33324366, y: -232.937140592, z: 0, mass: 458000}
  - {id: rim.39.5, x: -850.943890574, y: -228.009728284, z: -45.961940777, mass: 458000}
  - {id: rim.39.6, x: -806.548064951, y: -216.113902661, z: -65, mass: 458000}
  - {id: rim.39.7, x: -762.152239328, y: -204.218077038, z: -45.961940777, mass: 458000}
  - {id: rim.40.0, x: -723.563318005, y: -263.355510361, z: 0, mass: 458000}
  - {id: rim.40.1, x: -741.453241771, y: -269.866910105, z: 45.961940777, mass: 458000}
  - {id: rim.40.2, x: -784.643338356, y: -285.586819677, z: 65, mass: 458000}
  - {id: rim.40.3, x: -827.833434941, y: -301.306729249, z: 45.961940777, mass: 458000}
  - {id: rim.40.4, x: -845.723358707, y: -307.818128993, z: 0, mass: 458000}
  - {id: rim.40.5, x: -827.833434941, y: -301.306729249, z: -45.961940777, mass: 458000}
  - {id: rim.40.6, x: -784.643338356, y: -285.586819677, z: -65, mass: 458000}
  - {id: rim.40.7, x: -741.453241771, y: -269.866910105, z: -45.961940777, mass: 458000}
  - {id: rim.41.0, x: -697.856996018, y: -325.41606154, z: 0, mass: 458000}
  - {id: rim.41.1, x: -715.111337342, y: -333.461893036, z: 45.961940777, mass: 458000}
  - {id: rim.41.2, x: -756.767002176, y: -352.886248553, z: 65, mass: 458000}
  - {id: rim.41.3, x: -798.422667009, y: -372.310604071, z: 45.961940777, mass: 458000}
  - {id: rim.41.4, x: -815.677008333, y: -380.356435567, z: 0, mass: 458000}
  - {id: rim.41.5, x: -798.422667009, y: -372.310604071, z: -45.961940777, mass: 458000}
  - {id: rim.41.6, x: -756.767002176, y: -352.886248553, z: -65, mass: 458000}
  - {id: rim.41.7, x: -715.111337342, y: -333.461893036, z: -45.961940777, mass: 458000}
  - {id: rim.42.0, x: -666.839560914, y: -385, z: 0, mass: 458000}
  - {id: rim.42.1, x: -683.32700384, y: -394.519029611, z: 45.961940777, mass: 458000}
  - {id: rim.42.2, x: -723.13121216, y: -417.5, z: 65, mass: 458000}
  - {id: rim.42.3, x: -762.93542048, y: -440.480970389, z: 45.961940777, mass: 458000}
  - {id: rim.42.4, x: -779.422863406, y: -450, z: 0, mass: 458000}
  - {id: rim.42.5, x: -762.93542048, y: -440.480970389, z: -45.961940777, mass: 458000}
  - {id: rim.42.6, x: -723.13121216, y: -417.5, z: -65, mass: 458000}
  - {id: rim.42.7, x: -683.32700384, y: -394.519029611, z: -45.961940777, mass: 458000}
  - {id: rim.43.0, x: -630.747074103, y: -441.65385599, z: 0, mass: 458000}
  - {id: rim.43.1, x: -646.342139234, y: -452.573638154, z: 45.961940777, mass: 458000}
  - {id: rim.43.2, x: -683.991956981, y: -478.936324353, z: 65, mass: 458000}
  - {id: rim.43.3, x: -721.641774728, y: -505.299010552, z: 45.961940777, mass: 458000}
  - {id: rim.43.4, x: -737.23683986, y: -516.218792716, z: 0, mass: 458000}
  - {id: rim.43.5, x: -721.641774728, y: -505.299010552, z: -45.961940777, mass: 458000}
  - {id: rim.43.6, x: -683.991956981, y: -478.936324353, z: -65, mass: 458000}
  - {id: rim.43.7, x: -646.342139234, y: -452.573638154, z: -45.961940777, mass: 458000}
  - {id: rim.44.0, x: -589.854221202, y: -494.946459459, z: 0, mass: 458000}
  - {id: rim.44.1, x: -604.438220677, y: -507.18388804, z: 45.961940777, mass: 458000}
  - {id: rim.44.2, x: -639.647110004, y: -536.727654088, z: 65, mass: 458000}
  - {id: rim.44.3, x: -674.855999332, y: -566.271420137, z: 45.961940777, mass: 458000}
  - {id: rim.44.4, x: -689.439998807, y: -578.508848718, z: 0, mass: 458000}
  - {id: rim.44.5, x: -674.855999332, y: -566.271420137, z: -45.961940777, mass: 458000}
  - {id: rim.44.6, x: -639.647110004, y: -536.727654088, z: -65, mass: 458000}
  - {id: rim.44.7, x: -604.438220677, y: -507.18388804, z: -45.961940777, mass: 458000}
  - {id: rim.45.0, x: -544.472221514, y: -544.472221514, z: 0, mass: 458000}
  - {id: rim.45.1, x: -557.934162291, y: -557.934162291, z: 45.961940777, mass: 458000}
  - {id: rim.45.2, x: -590.434162291, y: -590.434162291, z: 65, mass: 458000}
  - {id: rim.45.3, x: -622.934162291, y: -622.934162291, z: 45.961940777, mass: 458000}
  - {id: rim.45.4, x: -636.396103068, y: -636.396103068, z: 0, mass: 458000}
  - {id: rim.45.5, x: -622.934162291, y: -622.934162291, z: -45.961940777, mass: 458000}
  - {id: rim.45.6, x: -590.434162291, y: -590.434162291, z: -65, mass: 458000}
  - {id: rim.45.7, x: -557.934162291, y: -557.934162291, z: -45.961940777, mass: 458000}
  - {id: rim.46.0, x: -494.946459459, y: -589.854221202, z: 0, mass: 458000}
  - {id: rim.46.1, x: -507.18388804, y: -604.438220677, z: 45.961940777, mass: 458000}
  - {id: rim.46.2, x: -536.727654088, y: -639.647110004, z: 65, mass: 458000}
  - {id: rim.46.3, x: -566.271420137, y: -674.855999332, z: 45.961940777, mass: 458000}
  - {id: rim.46.4, x: -578.508848718, y: -689.439998807, z: 0, mass: 458000}
  - {id: rim.46.5, x: -566.271420137, y: -674.855999332, z: -45.961940777, mass: 458000}
  - {id: rim.46.6, x: -536.727654088, y: -639.647110004, z: -65, mass: 458000}
  - {id: rim.46.7, x: -507.18388804, y: -604.438220677, z: -45.961940777, mass: 458000}
  - {id: rim.47.0, x: -441.65385599, y: -630.747074103, z: 0, mass: 458000}
  - {id: rim.47.1, x: -452.573638154, y: -646.342139234, z: 45.961940777, mass: 458000}
  - {id: rim.47.2, x: -478.936324353, y: -683.991956981, z: 65, mass: 458000}
  - {id: rim.47.3, x: -505.299010552, y: -721.641774728, z: 45.961940777, mass: 458000}
  - {id: rim.47.4, x: -516.218792716, y: -737.23683986, z: 0, mass: 458000}
  - {id: rim.47.5, x: -505.299010552, y: -721.641774728, z: -45.961940777, mass: 458000}
  - {id: rim.47.6, x: -478.936324353, y: -683.991956981, z: -65, mass: 458000}
  - {id: rim.47.7, x: -452.573638154, y: -646.342139234, z: -45.961940777, mass: 458000}
  - {id: rim.48.0, x: -385, y: -666.839560914, z: 0, mass: 458000}
  - {id: rim.48.1, x: -394.519029611, y: -683.32700384, z: 45.961940777, mass: 458000}
  - {id: rim.48.2, x: -417.5, y: -723.13121216, z: 65, mass: 458000}
  - {id: rim.48.3, x: -440.480970389, y: -762.93542048, z: 45.961940777, mass: 458000}
  - {id: rim.48.4, x: -450, y: -779.422863406, z: 0, mass: 458000}
  - {id: rim.48.5, x: -440.480970389, y: -762.93542048, z: -45.961940777, mass: 458000}
  - {id: rim.48.6, x: -417.5, y: -723.13121216, z: -65, mass: 458000}
  - {id: rim.48.7, x: -394.519029611, y: -683.32700384, z: -45.961940777, mass: 458000}
  - {id: rim.49.0, x: -325.41606154, y: -697.856996018, z: 0, mass: 458000}
  - {id: rim.49.1, x: -333.461893036, y: -715.111337342, z: 45.961940777, mass: 458000}
  - {id: rim.49.2, x: -352.886248553, y: -756.767002176, z: 65, mass: 458000}
  - {id: rim.49.3, x: -372.310604071, y: -798.422667009, z: 45.961940777, mass: 458000}
  - {id: rim.49.4, x: -380.356435567, y: -815.677008333, z: 0, mass: 458000}
  - {id: rim.49.5, x: -372.310604071, y: -798.422667009, z: -45.961940777, mass: 458000}
  - {id: rim.49.6, x: -352.886248553, y: -756.767002176, z: -65, mass: 458000}
  - {id: rim.49.7, x: -333.461893036, y: -715.111337342, z: -45.961940777, mass: 458000}
  - {id: rim.50.0, x: -263.355510361, y: -723.563318005, z: 0, mass: 458000}
  - {id: rim.50.1, x: -269.866910105, y: -741.453241771, z: 45.961940777, mass: 458000}
  - {id: rim.50.2, x: -285.586819677, y: -784.643338356, z: 65, mass: 458000}
  - {id: rim.50.3, x: -301.306729249, y: -827.833434941, z: 45.961940777, mass: 458000}
  - {id: rim.50.4, x: -307.818128993, y: -845.723358707, z: 0, mass: 458000}
  - {id: rim.50.5, x: -301.306729249, y: -827.833434941, z: -45.961940777, mass: 458000}
  - {id: rim.50.6, x: -285.586819677, y: -784.643338356, z: -65, mass: 458000}
  - {id: rim.50.7, x: -269.866910105, y: -741.453241771, z: -45.961940777, mass: 458000}
  - {id: rim.51.0, x: -199.290664729, y: -743.762886243, z: 0, mass: 458000}
  - {id: rim.51.1, x: -204.218077038, y: -762.152239328, z: 45.961940777, mass: 458000}
  - {id: rim.51.2, x: -216.113902661, y: -806.548064951, z: 65, mass: 458000}
  - {id: rim.51.3, x: -228.009728284, y: -850.943890574, z: 45.961940777, mass: 458000}
  - {id: rim.51.4, x: -232.937140592, y: -869.33324366, z: 0, mass: 458000}
  - {id: rim.51.5, x: -228.009728284, y: -850.943890574, z: -45.961940777, mass: 458000}
  - {id: rim.51.6, x: -216.113902661, y: -806.548064951, z: -65, mass: 458000}
  - {id: rim.51.7, x: -204.218077038, y: -762.152239328, z: -45.961940777, mass: 458000}
  - {id: rim.52.0, x: -133.709096804, y: -758.301969819, z: 0, mass: 458000}
  - {id: rim.52.1, x: -137.015021094, y: -777.050798144, z: 45.961940777, mass: 458000}
  - {id: rim.52.2, x: -144.996228352, y: -822.314473765, z: 65, mass: 458000}
  - {id: rim.52.3, x: -152.97743561, y: -867.578149386, z: 45.961940777, mass: 458000}
  - {id: rim.52.4, x: -156.2833599, y: -886.326977711, z: 0, mass: 458000}
  - {id: rim.52.5, x: -152.97743561, y: -867.578149386, z: -45.961940777, mass: 458000}
  - {id: rim.52.6, x: -144.996228352, y: -822.314473765, z: -65, mass: 458000}
  - {id: rim.52.7, x: -137.015021094, y: -777.050798144, z: -45.961940777, mass: 458000}
  - {id: rim.53.0, x: -67.109921916, y: -767.069917531, z: 0, mass: 458000}
  - {id: rim.53.1, x: -68.769198108, y: -786.03553119, z: 45.961940777, mass: 458000}
  - {id: rim.53.2, x: -72.775045194, y: -831.822572907, z: 65, mass: 458000}
  - {id: rim.53.3, x: -76.780892281, y: -877.609614623, z: 45.961940777, mass: 458000}
  - {id: rim.53.4, x: -78.440168473, y: -896.575228283, z: 0, mass: 458000}
  - {id: rim.53.5, x: -76.780892281, y: -877.609614623, z: -45.961940777, mass: 458000}
  - {id: rim.53.6, x: -72.775045194, y: -831.822572907, z: -65, mass: 458000}
  - {id: rim.53.7, x: -68.769198108, y: -786.03553119, z: -45.961940777, mass: 458000}
  - {id: rim.54.0, x: 0, y: -770, z: 0, mass: 458000}
  - {id: rim.54.1, x: 0, y: -789.038059223, z: 45.961940777, mass: 458000}
  - {id: rim.54.2, x: 0, y: -835, z: 65, mass: 458000}
  - {id: rim.54.3, x: 0, y: -880.961940777, z: 45.961940777, mass: 458000}
  - {id: rim.54.4, x: 0, y: -900, z: 0, mass: 458000}
  - {id: rim.54.5, x: 0, y: -880.961940777, z: -45.961940777, mass: 458000}
  - {id: rim.54.6, x: 0, y: -835, z: -65, mass: 458000}
  - {id: rim.54.7, x: 0, y: -789.038059223, z: -45.961940777, mass: 458000}
  - {id: rim.55.0, x: 67.109921916, y: -767.069917531, z: 0, mass: 458000}
  - {id: rim.55.1, x: 68.769198108, y: -786.03553119, z: 45.961940777, mass: 458000}
  - {id: rim.55.2, x: 72.775045194, y: -831.822572907, z: 65, mass: 458000}
  - {id: rim.55.3, x: 76.780892281, y: -877.609614623, z: 45.961940777, mass: 458000}
  - {id: rim.55.4, x: 78.440168473, y: -896.575228283, z: 0, mass: 458000}
  - {id: rim.55.5, x: 76.780892281, y: -877.609614623, z: -45.961940777, mass: 458000}
  - {id: rim.55.6, x: 72.775045194, y: -831.822572907, z: -65, mass: 458000}
  - {id: rim.55.7, x: 68.769198108, y: -786.03553119, z: -45.961940777, mass: 458000}
  - {id: rim.56.0, x: 133.709096804, y: -758.301969819, z: 0, mass: 458000}
  - {id: rim.56.1, x: 137.015021094, y: -777.050798144, z: 45.961940777, mass: 458000}
  - {id: rim.56.2, x: 144.996228352, y: -822.314473765, z: 65, mass: 458000}
  - {id: rim.56.3, x: 152.97743561, y: -867.578149386, z: 45.961940777, mass: 458000}
  - {id: rim.56.4, x: 156.2833599, y: -886.326977711, z: 0, mass: 458000}
  - {id: rim.56.5, x: 152.97743561, y: -867.578149386, z: -45.961940777, mass: 458000}
  - {id: rim.56.6, x: 144.996228352, y: -822.314473765, z: -65, mass: 458000}
  - {id: rim.56.7, x: 137.015021094, y: -777.050798144, z: -45.961940777, mass: 458000}
  - {id: rim.57.0, x: 199.290664729, y: -743.762886243, z: 0, mass: 458000}
  - {id: rim.57.1, x: 204.218077038, y: -762.152239328, z: 45.961940777, mass: 458000}
  - {id: rim.57.2, x: 216.113902661, y: -806.548064951, z: 65, mass: 458000}
  - {id: rim.57.3, x: 228.009728284, y: -850.943890574, z: 45.961940777, mass: 458000}
  - {id: rim.57.4, x: 232.937140592, y: -869.33324366, z: 0, mass: 458000}
  - {id: rim.57.5, x: 228.009728284, y: -850.943890574, z: -45.961940777, mass: 458000}
  - {id: rim.57.6, x: 216.113902661, y: -806.548064951, z: -65, mass: 458000}
  - {id: rim.57.7, x: 204.218077038, y: -762.152239328, z: -45.961940777, mass: 458000}
  - {id: rim.58.0, x: 263.355510361, y: -723.563318005, z: 0, mass: 458000}
  - {id: rim.58.1, x: 269.866910105, y: -741.453241771, z: 45.961940777, mass: 458000}
  - {id: rim.58.2, x: 285.586819677, y: -784.643338356, z: 65, mass: 458000}
  - {id: rim.58.3, x: 301.306729249, y: -827.833434941, z: 45.961940777, mass: 458000}
  - {id: rim.58.4, x: 307.818128993, y: -845.723358707, z: 0, mass: 458000}
  - {id: rim.58.5, x: 301.306729249, y: -827.833434941, z: -45.961940777, mass: 458000}
  - {id: rim.58.6, x: 285.586819677, y: -784.643338356, z: -65, mass: 458000}
  - {id: rim.58.7, x: 269.866910105, y: -741.453241771, z: -45.961940777, mass: 458000}
  - {id: rim.59.0, x: 325.41606154, y: -697.856996018, z: 0, mass: 458000}
  - {id: rim.59.1, x: 333.461893036, y: -715.111337342, z: 45.961940777, mass: 458000}
  - {id: rim.59.2, x: 352.886248553, y: -756.767002176, z: 65, mass: 458000}
  - {id: rim.59.3, x: 372.310604071, y: -798.422667009, z: 45.961940777, mass: 458000}
  - {id: rim.59.4, x: 380.356435567, y: -815.677008333, z: 0, mass: 458000}
  - {id: rim.59.5, x: 372.310604071, y: -798.422667009, z: -45.961940777, mass: 458000}
  - {id: rim.59.6, x: 352.886248553, y: -756.767002176, z: -65, mass: 458000}
  - {id: rim.59.7, x: 333.461893036, y: -715.111337342, z: -45.961940777, mass: 458000}
  - {id: rim.60.0, x: 385, y: -666.839560914, z: 0, mass: 458000}
  - {id: rim.60.1, x: 394.519029611, y: -683.32700384, z: 45.961940777, mass: 458000}
  - {id: rim.60.2, x: 417.5, y: -723.13121216, z: 65, mass: 458000}
  - {id: rim.60.3, x: 440.480970389, y: -762.93542048, z: 45.961940777, mass: 458000}
  - {id: rim.60.4, x: 450, y: -779.422863406, z: 0, mass: 458000}
  - {id: rim.60.5, x: 440.480970389, y: -762.93542048, z: -45.961940777, mass: 458000}
  - {id: rim.60.6, x: 417.5, y: -723.13121216, z: -65, mass: 458000}
  - {id: rim.60.7, x: 394.519029611, y: -683.32700384, z: -45.961940777, mass: 458000}
  - {id: rim.61.0, x: 441.65385599, y: -630.747074103, z: 0, mass: 458000}
  - {id: rim.61.1, x: 452.573638154, y: -646.342139234, z: 45.961940777, mass: 458000}
  - {id: rim.61.2, x: 478.936324353, y: -683.991956981, z: 65, mass: 458000}
  - {id: rim.61.3, x: 505.299010552, y: -721.641774728, z: 45.961940777, mass: 458000}
  - {id: rim.61.4, x: 516.218792716, y: -737.23683986, z: 0, mass: 458000}
  - {id: rim.61.5, x: 505.299010552, y: -721.641774728, z: -45.961940777, mass: 458000}
  - {id: rim.61.6, x: 478.936324353, y: -683.991956981, z: -65, mass: 458000}
  - {id: rim.61.7, x: 452.573638154, y: -646.342139234, z: -45.961940777, mass: 458000}
  - {id: rim.62.0, x: 494.946459459, y: -589.854221202, z: 0, mass: 458000}
  - {id: rim.62.1, x: 507.18388804, y: -604.438220677, z: 45.961940777, mass: 458000}
  - {id: rim.62.2, x: 536.727654088, y: -639.647110004, z: 65, mass: 458000}
  - {id: rim.62.3, x: 566.271420137, y: -674.855999332, z: 45.961940777, mass: 458000}
  - {id: rim.62.4, x: 578.508848718, y: -689.439998807, z: 0, mass: 458000}
  - {id: rim.62.5, x: 566.271420137, y: -674.855999332, z: -45.961940777, mass: 458000}
  - {id: rim.62.6, x: 536.727654088, y: -639.647110004, z: -65, mass: 458000}
  - {id: rim.62.7, x: 507.18388804, y: -604.438220677, z: -45.961940777, mass: 458000}
  - {id: rim.63.0, x: 544.472221514, y: -544.472221514, z: 0, mass: 458000}
  - {id: rim.63.1, x: 557.934162291, y: -557.934162291, z: 45.961940777, mass: 458000}
  - {id: rim.63.2, x: 590.434162291, y: -590.434162291, z: 65, mass: 458000}
  - {id: rim.63.3, x: 622.934162291, y: -622.934162291, z: 45.961940777, mass: 458000}
  - {id: rim.63.4, x: 636.396103068, y: -636.396103068, z: 0, mass: 458000}
  - {id: rim.63.5, x: 622.934162291, y: -622.934162291, z: -45.961940777, mass: 458000}
  - {id: rim.63.6, x: 590.434162291, y: -590.434162291, z: -65, mass: 458000}
  - {id: rim.63.7, x: 557.934162291, y: -557.934162291, z: -45.961940777, mass: 458000}
  - {id: rim.64.0, x: 589.854221202, y: -494.946459459, z: 0, mass: 458000}
  - {id: rim.64.1, x: 604.438220677, y: -507.18388804, z: 45.961940777, mass: 458000}
  - {id: rim.64.2, x: 639.647110004, y: -536.727654088, z: 65, mass: 458000}
  - {id: rim.64.3, x: 674.855999332, y: -566.271420137, z: 45.961940777, mass: 458000}
  - {id: rim.64.4, x: 689.439998807, y: -578.508848718, z: 0, mass: 458000}
  - {id: rim.64.5, x: 674.855999332, y: -566.271420137, z: -45.961940777, mass: 458000}
  - {id: rim.64.6, x: 639.647110004, y: -536.727654088, z: -65, mass: 458000}
  - {id: rim.64.7, x: 604.438220677, y: -507.18388804, z: -45.961940777, mass: 458000}
  - {id: rim.65.0, x: 630.747074103, y: -441.65385599, z: 0, mass: 458000}
  - {id: rim.65.1, x: 646.342139234, y: -452.573638154, z: 45.961940777, mass: 458000}
  - {id: rim.65.2, x: 683.991956981, y: -478.936324353, z: 65, mass: 458000}
  - {id: rim.65.3, x: 721.641774728, y: -505.299010552, z: 45.961940777, mass: 458000}
  - {id: rim.65.4, x: 737.23683986, y: -516.218792716, z: 0, mass: 458000}
  - {id: rim.65.5, x: 721.641774728, y: -505.299010552, z: -45.961940777, mass: 458000}
  - {id: rim.65.6, x: 683.991956981, y: -478.936324353, z: -65, mass: 458000}
  - {id: rim.65.7, x: 646.342139234, y: -452.573638154, z: -45.961940777, mass: 458000}
  - {id: rim.66.0, x: 666.839560914, y: -385, z: 0, mass: 458000}
  - {id: rim.66.1, x: 683.32700384, y: -394.519029611, z: 45.961940777, mass: 458000}
  - {id: rim.66.2, x: 723.13121216, y: -417.5, z: 65, mass: 458000}
  - {id: rim.66.3, x: 762.93542048, y: -440.480970389, z: 45.961940777, mass: 458000}
  - {id: rim.66.4, x: 779.422863406, y: -450, z: 0, mass: 458000}
  - {id: rim.66.5, x: 762.93542048, y: -440.480970389, z: -45.961940777, mass: 458000}
  - {id: rim.66.6, x: 723.13121216, y: -417.5, z: -65, mass: 458000}
  - {id: rim.66.7, x: 683.32700384, y: -394.519029611, z: -45.961940777, mass: 458000}
  - {id: rim.67.0, x: 697.856996018, y: -325.41606154, z: 0, mass: 458000}
  - {id: rim.67.1, x: 715.111337342, y: -333.461893036, z: 45.961940777, mass: 458000}
  - {id: rim.67.2, x: 756.767002176, y: -352.886248553, z: 65, mass: 458000}
  - {id: rim.67.3, x: 798.422667009, y: -372.310604071, z: 45.961940777, mass: 458000}
  - {id: rim.67.4, x: 815.677008333, y: -380.356435567, z: 0, mass: 458000}
  - {id: rim.67.5, x: 798.422667009, y: -372.310604071, z: -45.961940777, mass: 458000}
  - {id: rim.67.6, x: 756.767002176, y: -352.886248553, z: -65, mass: 458000}
  - {id: rim.67.7, x: 715.111337342, y: -333.461893036, z: -45.961940777, mass: 458000}
  - {id: rim.68.0, x: 723.563318005, y: -263.355510361, z: 0, mass: 458000}
  - {id: rim.68.1, x: 741.453241771, y: -269.866910105, z: 45.961940777, mass: 458000}
  - {id: rim.68.2, x: 784.643338356, y: -285.586819677, z: 65, mass: 458000}
  - {id: rim.68.3, x: 827.833434941, y: -301.306729249, z: 45.961940777, mass: 458000}
  - {id: rim.68.4, x: 845.723358707, y: -307.818128993, z: 0, mass: 458000}
  - {id: rim.68.5, x: 827.833434941, y: -301.306729249, z: -45.961940777, mass: 458000}
  - {id: rim.68.6, x: 784.643338356, y: -285.586819677, z: -65, mass: 458000}
  - {id: rim.68.7, x: 741.453241771, y: -269.866910105, z: -45.961940777, mass: 458000}
  - {id: rim.69.0, x: 743.762886243, y: -199.290664729, z: 0, mass: 458000}
  - {id: rim.69.1, x: 762.152239328, y: -204.218077038, z: 45.961940777, mass: 458000}
  - {id: rim.69.2, x: 806.548064951, y: -216.113902661, z: 65, mass: 458000}
  - {id: rim.69.3, x: 850.943890574, y: -228.009728284, z: 45.961940777, mass: 458000}
  - {id: rim.69.4, x: 869.33324366, y: -232.937140592, z: 0, mass: 458000}
  - {id: rim.69.5, x: 850.943890574, y: -228.009728284, z: -45.961940777, mass: 458000}
  - {id: rim.69.6, x: 806.548064951, y: -216.113902661, z: -65, mass: 458000}
  - {id: rim.69.7, x: 762.152239328, y: -204.218077038, z: -45.961940777, mass: 458000}
  - {id: rim.70.0, x: 758.301969819, y: -133.709096804, z: 0, mass: 458000}
  - {id: rim.70.1, x: 777.050798144, y: -137.015021094, z: 45.961940777, mass: 458000}
  - {id: rim.70.2, x: 822.314473765, y: -144.996228352, z: 65, mass: 458000}
  - {id: rim.70.3, x: 867.578149386, y: -152.97743561, z: 45.961940777, mass: 458000}
  - {id: rim.70.4, x: 886.326977711, y: -156.2833599, z: 0, mass: 458000}
  - {id: rim.70.5, x: 867.578149386, y: -152.97743561, z: -45.961940777, mass: 458000}
  - {id: rim.70.6, x: 822.314473765, y: -144.996228352, z: -65, mass: 458000}
  - {id: rim.70.7, x: 777.050798144, y: -137.015021094, z: -45.961940777, mass: 458000}
  - {id: rim.71.0, x: 767.069917531, y: -67.109921916, z: 0, mass: 458000}
  - {id: rim.71.1, x: 786.03553119, y: -68.769198108, z: 45.961940777, mass: 458000}
  - {id: rim.71.2, x: 831.822572907, y: -72.775045194, z: 65, mass: 458000}
  - {id: rim.71.3, x: 877.609614623, y: -76.780892281, z: 45.961940777, mass: 458000}
  - {id: rim.71.4, x: 896.575228283, y: -78.440168473, z: 0, mass: 458000}
  - {id: rim.71.5, x: 877.609614623, y: -76.780892281, z: -45.961940777, mass: 458000}
  - {id: rim.71.6, x: 831.822572907, y: -72.775045194, z: -65, mass: 458000}
  - {id: rim.71.7, x: 786.03553119, y: -68.769198108, z: -45.961940777, mass: 458000}
  - {id: hub.0.0, x: 64.012503946, y: 11.287131548, z: 65}
  - {id: hub.0.1, x: 41.78119463, y: 49.792888803, z: 65}
  - {id: hub.0.2, x: 0, y: 65, z: 65}
  - {id: hub.0.3, x: -41.78119463, y: 49.792888803, z: 65}
  - {id: hub.0.4, x: -64.012503946, y: 11.287131548, z: 65}
  - {id: hub.0.5, x: -56.291651246, y: -32.5, z: 65}
  - {id: hub.0.6, x: -22.231309316, y: -61.080020351, z: 65}
  - {id: hub.0.7, x: 22.231309316, y: -61.080020351, z: 65}
  - {id: hub.0.8, x: 56.291651246, y: -32.5, z: 65}
  - {id: hub.1.0, x: 61.080020351, y: 22.231309316, z: -65}
  - {id: hub.1.1, x: 32.5, y: 56.291651246, z: -65}
  - {id: hub.1.2, x: -11.287131548, y: 64.012503946, z: -65}
  - {id: hub.1.3, x: -49.792888803, y: 41.78119463, z: -65}
  - {id: hub.1.4, x: -65, y: 0, z: -65}
  - {id: hub.1.5, x: -49.792888803, y: -41.78119463, z: -65}
  - {id: hub.1.6, x: -11.287131548, y: -64.012503946, z: -65}
  - {id: hub.1.7, x: 32.5, y: -56.291651246, z: -65}
  - {id: hub.1.8, x: 61.080020351, y: -22.231309316, z: -65}
  - {id: north, x: 0, y: 0, z: 104}
  - {id: south, x: 0, y: 0, z: -104}
bonds:
  - {id: batten.0, a: rim.0.0, b: rim.0.1, section: batten}
  - {id: batten.1, a: rim.0.1, b: rim.0.2, section: batten}
  - {id: batten.2, a: rim.0.2, b: rim.0.3, section: batten}
  - {id: batten.3, a: rim.0.3, b: rim.0.4, section: batten}
  - {id: batten.4, a: rim.0.4, b: rim.0.5, section: batten}
  - {id: batten.5, a: rim.0.5, b: rim.0.6, section: batten}
  - {id: batten.6, a: rim.0.6, b: rim.0.7, section: batten}
  - {id: batten.7, a: rim.0.7, b: rim.0.0, section: batten}
  - {id: batten.8, a: rim.0.0, b: rim.0.4, section: batten}
  - {id: batten.9, a: rim.0.0, b: rim.0.2, section: batten}
  - {id: batten.10, a: rim.0.2, b: rim.0.4, section: batten}
  - {id: batten.11, a: rim.0.4, b: rim.0.6, section: batten}
  - {id: batten.12, a: rim.0.6, b: rim.0.0, section: batten}
  - {id: chord.0, a: rim.0.0, b: rim.1.0, section: chord}
  - {id: diagonal.0, a: rim.0.0, b: rim.1.1, section: diagonal}
  - {id: chord.1, a: rim.0.1, b: rim.1.1, section: chord}
  - {id: diagonal.1, a: rim.0.2, b: rim.1.1, section: diagonal}
  - {id: chord.2, a: rim.0.2, b: rim.1.2, section: chord}
  - {id: diagonal.2, a: rim.0.2, b: rim.1.3, section: diagonal}
  - {id: chord.3, a: rim.0.3, b: rim.1.3, section: chord}
  - {id: diagonal.3, a: rim.0.4, b: rim.1.3, section: diagonal}
  - {id: chord.4, a: rim.0.4, b: rim.1.4, section: chord}
  - {id: diagonal.4, a: rim.0.4, b: rim.1.5, section: diagonal}
  - {id: chord.5, a: rim.0.5, b: rim.1.5, section: chord}
  - {id: diagonal.5, a: rim.0.6, b: rim.1.5, section: diagonal}
  - {id: chord.6, a: rim.0.6, b: rim.1.6, section: chord}
  - {id: diagonal.6, a: rim.0.6, b: rim.1.7, section: diagonal}
  - {id: chord.7, a: rim.0.7, b: rim.1.7, section: chord}
  - {id: diagonal.7, a: rim.0.0, b: rim.1.7, section: diagonal}
  - {id: batten.13, a: rim.1.0, b: rim.1.1, section: batten}
  - {id: batten.14, a: rim.1.1, b: rim.1.2, section: batten}
  - {id: batten.15, a: rim.1.2, b: rim.1.3, section: batten}
  - {id: batten.16, a: rim.1.3, b: rim.1.4, section: batten}
  - {id: batten.17, a: rim.1.4, b: rim.1.5, section: batten}
  - {id: batten.18, a: rim.1.5, b: rim.1.6, section: batten}
  - {id: batten.19, a: rim.1.6, b: rim.1.7, section: batten}
  - {id: batten.20, a: rim.1.7, b: rim.1.0, section: batten}
  - {id: batten.21, a: rim.1.0, b: rim.1.4, section: batten}
  - {id: batten.22, a: rim.1.0, b: rim.1.2, section: batten}
  - {id: batten.23, a: rim.1.2, b: rim.1.4, section: batten}
  - {id: batten.24, a: rim.1.4, b: rim.1.6, section: batten}
  - {id: batten.25, a: rim.1.6, b: rim.1.0, section: batten}
  - {id: chord.8, a: rim.1.0, b: rim.2.0, section: chord}
  - {id: diagonal.8, a: rim.1.1, b: rim.2.0, section: diagonal}
  - {id: chord.9, a: rim.1.1, b: rim.2.1, section: chord}
  - {id: diagonal.9, a: rim.1.1, b: rim.2.2, section: diagonal}
  - {id: chord.10, a: rim.1.2, b: rim.2.2, section: chord}
  - {id: diagonal.10, a: rim.1.3, b: rim.2.2, section: diagonal}
  - {id: chord.11, a: rim.1.3, b: rim.2.3, section: chord}
  - {id: diagonal.11, a: rim.1.3, b: rim.2.4, section: diagonal}
  - {id: chord.12, a: rim.1.4, b: rim.2.4, section: chord}
  - {id: diagonal.12, a: rim.1.5, b: rim.2.4, section: diagonal}
  - {id: chord.13, a: rim.1.5, b: rim.2.5, section: chord}
  - {id: diagonal.13, a: rim.1.5, b: rim.2.6, section: diagonal}
  - {id: chord.14, a: rim.1.6, b: rim.2.6, section: chord}
  - {id: diagonal.14, a: rim.1.7, b: rim.2.6, section: diagonal}
  - {id: chord.15, a: rim.1.7, b: rim.2.7, section: chord}
  - {id: diagonal.15, a: rim.1.7, b: rim.2.0, section: diagonal}
  - {id: batten.26, a: rim.2.0, b: rim.2.1, section: batten}
  - {id: batten.27, a: rim.2.1, b: rim.2.2, section: batten}
  - {id: batten.28, a: rim.2.2, b: rim.2.3, section: batten}
  - {id: batten.29, a: rim.2.3, b: rim.2.4, section: batten}
  - {id: batten.30, a: rim.2.4, b: rim.2.5, section: batten}
  - {id: batten.31, a: rim.2.5, b: rim.2.6, section: batten}
  - {id: batten.32, a: rim.2.6, b: rim.2.7, section: batten}
  - {id: batten.33, a: rim.2.7, b: rim.2.0, section: batten}
  - {id: batten.34, a: rim.2.0, b: rim.2.4, section: batten}
  - {id: batten.35, a: rim.2.0, b: rim.2.2, section: batten}
  - {id: batten.36, a: rim.2.2, b: rim.2.4, section: batten}
  - {id: batten.37, a: rim.2.4, b: rim.2.6, section: batten}
  - {id: batten.38, a: rim.2.6, b: rim.2.0, section: batten}
  - {id: chord.16, a: rim.2.0, b: rim.3.0, section: chord}
  - {id: diagonal.16, a: rim.2.0, b: rim.3.1, section: diagonal}
  - {id: chord.17, a: rim.2.1, b: rim.3.1, section: chord}
  - {id: diagonal.17, a: rim.2.2, b: rim.3.1, section: diagonal}
  - {id: chord.18, a: rim.2.2, b: rim.3.2, section: chord}
  - {id: diagonal.18, a: rim.2.2, b: rim.3.3, section: diagonal}
  - {id: chord.19, a: rim.2.3, b: rim.3.3, section: chord}
  - {id: diagonal.19, a: rim.2.4, b: rim.3.3, section: diagonal}
  - {id: chord.20, a: rim.2.4, b: rim.3.4, section: chord}
  - {id: diagonal.20, a: rim.2.4, b: rim.3.5, section: diagonal}
  - {id: chord.21, a: rim.2.5, b: rim.3.5, section: chord}
  - {id: diagonal.21, a: rim.2.6, b: rim.3.5, section: diagonal}
  - {id: chord.22, a: rim.2.6, b: rim.3.6, section: chord}
  - {id: diagonal.22, a: rim.2.6, b: rim.3.7, section: diagonal}
  - {id: chord.23, a: rim.2.7, b: rim.3.7, section: chord}
  - {id: diagonal.23, a: rim.2.0, b: rim.3.7, section: diagonal}
  - {id: batten.39, a: rim.3.0, b: rim.3.1, section: batten}
  - {id: batten.40, a: rim.3.1, b: rim.3.2, section: batten}
  - {id: batten.41, a: rim.3.2, b: rim.3.3, section: batten}
  - {id: batten.42, a: rim.3.3, b: rim.3.4, section: batten}
  - {id: batten.43, a: rim.3.4, b: rim.3.5, section: batten}
  - {id: batten.44, a: rim.3.5, b: rim.3.6, section: batten}
  - {id: batten.45, a: rim.3.6, b: rim.3.7, section: batten}
  - {id: batten.46, a: rim.3.7, b: rim.3.0, section: batten}
  - {id: batten.47, a: rim.3.0, b: rim.3.4, section: batten}
  - {id: batten.48, a: rim.3.0, b: rim.3.2, section: batten}
  - {id: batten.49, a: rim.3.2, b: rim.3.4, section: batten}
  - {id: batten.50, a: rim.3.4, b: rim.3.6, section: batten}
  - {id: batten.51, a: rim.3.6, b: rim.3.0, section: batten}
  - {id: chord.24, a: rim.3.0, b: rim.4.0, section: chord}
  - {id: diagonal.24, a: rim.3.1, b: rim.4.0, section: diagonal}
  - {id: chord.25, a: rim.3.1, b: rim.4.1, section: chord}
  - {id: diagonal.25, a: rim.3.1, b: rim.4.2, section: diagonal}
  - {id: chord.26, a: rim.3.2, b: rim.4.2, section: chord}
  - {id: diagonal.26, a: rim.3.3, b: rim.4.2, section: diagonal}
  - {id: chord.27, a: rim.3.3, b: rim.4.3, section: chord}
  - {id: diagonal.27, a: rim.3.3, b: rim.4.4, section: diagonal}
  - {id: chord.28, a: rim.3.4, b: rim.4.4, section: chord}
  - {id: diagonal.28, a: rim.3.5, b: rim.4.4, section: diagonal}
  - {id: chord.29, a: rim.3.5, b: rim.4.5, section: chord}
  - {id: diagonal.29, a: rim.3.5, b: rim.4.6, section: diagonal}
  - {id: chord.30, a: rim.3.6, b: rim.4.6, section: chord}
  - {id: diagonal.30, a: rim.3.7, b: rim.4.6, section: diagonal}
  - {id: chord.31, a: rim.3.7, b: rim.4.7, section: chord}
  - {id: diagonal.31, a: rim.3.7, b: rim.4.0, section: diagonal}
  - {id: batten.52, a: rim.4.0, b: rim.4.1, section: batten}
  - {id: batten.53, a: rim.4.1, b: rim.4.2, section: batten}
  - {id: batten.54, a: rim.4.2, b: rim.4.3, section: batten}
  - {id: batten.55, a: rim.4.3, b: rim.4.4, section: batten}
  - {id: batten.56, a: rim.4.4, b: rim.4.5, section: batten}
  - {id: batten.57, a: rim.4.5, b: rim.4.6, section: batten}
  - {id: batten.58, a: rim.4.6, b: rim.4.7, section: batten}
  - {id: batten.59, a: rim.4.7, b: rim.4.0, section: batten}
  - {id: batten.60, a: rim.4.0, b: rim.4.4, section: batten}
  - {id: batten.61, a: rim.4.0, b: rim.4.2, section: batten}
  - {id: batten.62, a: rim.4.2, b: rim.4.4, section: batten}
  - {id: batten.63, a: rim.4.4, b: rim.4.6, section: batten}
  - {id: batten.64, a: rim.4.6, b: rim.4.0, section: batten}
  - {id: chord.32, a: rim.4.0, b: rim.5.0, section: chord}
  - {id: diagonal.32, a: rim.4.0, b: rim.5.1, section: diagonal}
  - {id: chord.33, a: rim.4.1, b: rim.5.1, section: chord}
  - {id: diagonal.33, a: rim.4.2, b: rim.5.1, section: diagonal}
  - {id: chord.34, a: rim.4.2, b: rim.5.2, section: chord}
  - {id: diagonal.34, a: rim.4.2, b: rim.5.3, section: diagonal}
  - {id: chord.35, a: rim.4.3, b: rim.5.3, section: chord}
  - {id: diagonal.35, a: rim.4.4, b: rim.5.3, section: diagonal}
  - {id: chord.36, a: rim.4.4, b: rim.5.4, section: chord}
  - {id: diagonal.36, a: rim.4.4, b: rim.5.5, section: diagonal}
  - {id: chord.37, a: rim.4.5, b: rim.5.5, section: chord}
  - {id: diagonal.37, a: rim.4.6, b: rim.5.5, section: diagonal}
  - {id: chord.38, a: rim.4.6, b: rim.5.6, section: chord}
  - {id: diagonal.38, a: rim.4.6, b: rim.5.7, section: diagonal}
  - {id: chord.39, a: rim.4.7, b: rim.5.7, section: chord}
  - {id: diagonal.39, a: rim.4.0, b: rim.5.7, section: diagonal}
  - {id: batten.65, a: rim.5.0, b: rim.5.1, section: batten}
  - {id: batten.66, a: rim.5.1, b: rim.5.2, section: batten}
  - {id: batten.67, a: rim.5.2, b: rim.5.3, section: batten}
  - {id: batten.68, a: rim.5.3, b: rim.5.4, section: batten}
  - {id: batten.69, a: rim.5.4, b: rim.5.5, section: batten}
  - {id: batten.70, a: rim.5.5, b: rim.5.6, section: batten}
  - {id: batten.71, a: rim.5.6, b: rim.5.7, section: batten}
  - {id: batten.72, a: rim.5.7, b: rim.5.0, section: batten}
  - {id: batten.73, a: rim.5.0, b: rim.5.4, section: batten}
  - {id: batten.74, a: rim.5.0, b: rim.5.2, section: batten}
  - {id: batten.75, a: rim.5.2, b: rim.5.4, section: batten}
  - {id: batten.76, a: rim.5.4, b: rim.5.6, section: batten}
  - {id: batten.77, a: rim.5.6, b: rim.5.0, section: batten}
  - {id: chord.40, a: rim.5.0, b: rim.6.0, section: chord}
  - {id: diagonal.40, a: rim.5.1, b: rim.6.0, section: diagonal}
  - {id: chord.41, a: rim.5.1, b: rim.6.1, section: chord}
  - {id: diagonal.41, a: rim.5.1, b: rim.6.2, section: diagonal}
  - {id: chord.42, a: rim.5.2, b: rim.6.2, section: chord}
  - {id: diagonal.42, a: rim.5.3, b: rim.6.2, section: diagonal}
  - {id: chord.43, a: rim.5.3, b: rim.6.3, section: chord}
  - {id: diagonal.43, a: rim.5.3, b: rim.6.4, section: diagonal}
  - {id: chord.44, a: rim.5.4, b: rim.6.4, section: chord}
  - {id: diagonal.44, a: rim.5.5, b: rim.6.4, section: diagonal}
  - {id: chord.45, a: rim.5.5, b: rim.6.5, section: chord}
  - {id: diagonal.45, a: rim.5.5, b: rim.6.6, section: diagonal}
  - {id: chord.46, a: rim.5.6, b: rim.6.6, section: chord}
  - {id: diagonal.46, a: rim.5.7, b: rim.6.6, section: diagonal}
  - {id: chord.47, a: rim.5.7, b: rim.6.7, section: chord}
  - {id: diagonal.47, a: rim.5.7, b: rim.6.0, section: diagonal}
  - {id: batten.78, a: rim.6.0, b: rim.6.1, section: batten}
  - {id: batten.79, a: rim.6.1, b: rim.6.2, section: batten}
  - {id: batten.80, a: rim.6.2, b: rim.6.3, section: batten}
  - {id: batten.81, a: rim.6.3, b: rim.6.4, section: batten}
  - {id: batten.82, a: rim.6.4, b: rim.6.5, section: batten}
  - {id: batten.83, a: rim.6.5, b: rim.6.6, section: batten}
  - {id: batten.84, a: rim.6.6, b: rim.6.7, section: batten}
  - {id: batten.85, a: rim.6.7, b: rim.6.0, section: batten}
  - {id: batten.86, a: rim.6.0, b: rim.6.4, section: batten}
  - {id: batten.87, a: rim.6.0, b: rim.6.2, section: batten}
  - {id: batten.88, a: rim.6.2, b: rim.6.4, section: batten}
  - {id: batten.89, a: rim.6.4, b: rim.6.6, section: batten}
  - {id: batten.90, a: rim.6.6, b: rim.6.0, section: batten}
  - {id: chord.48, a: rim.6.0, b: rim.7.0, section: chord}
  - {id: diagonal.48, a: rim.6.0, b: rim.7.1, section: diagonal}
  - {id: chord.49, a: rim.6.1, b: rim.7.1, section: chord}
  - {id: diagonal.49, a: rim.6.2, b: rim.7.1, section: diagonal}
  - {id: chord.50, a: rim.6.2, b: rim.7.2, section: chord}
  - {id: diagonal.50, a: rim.6.2, b: rim.7.3, section: diagonal}
  - {id: chord.51, a: rim.6.3, b: rim.7.3, section: chord}
  - {id: diagonal.51, a: rim.6.4, b: rim.7.3, section: diagonal}
  - {id: chord.52, a: rim.6.4, b: rim.7.4, section: chord}
  - {id: diagonal.52, a: rim.6.4, b: rim.7.5, section: diagonal}
  - {id: chord.53, a: rim.6.5, b: rim.7.5, section: chord}
  - {id: diagonal.53, a: rim.6.6, b: rim.7.5, section: diagonal}
  - {id: chord.54, a: rim.6.6, b: rim.7.6, section: chord}
  - {id: diagonal.54, a: rim.6.6, b: rim.7.7, section: diagonal}
  - {id: chord.55, a: rim.6.7, b: rim.7.7, section: chord}
  - {id: diagonal.55, a: rim.6.0, b: rim.7.7, section: diagonal}
  - {id: batten.91, a: rim.7.0, b: rim.7.1, section: batten}
  - {id: batten.92, a: rim.7.1, b: rim.7.2, section: batten}
  - {id: batten.93, a: rim.7.2, b: rim.7.3, section: batten}
  - {id: batten.94, a: rim.7.3, b: rim.7.4, section: batten}
  - {id: batten.95, a: rim.7.4, b: rim.7.5, section: batten}
  - {id: batten.96, a: rim.7.5, b: rim.7.6, section: batten}
  - {id: batten.97, a: rim.7.6, b: rim.7.7, section: batten}
  - {id: batten.98, a: rim.7.7, b: rim.7.0, section: batten}
  - {id: batten.99, a: rim.7.0, b: rim.7.4, section: batten}
  - {id: batten.100, a: rim.7.0, b: rim.7.2, section: batten}
  - {id: batten.101, a: rim.7.2, b: rim.7.4, section: batten}
  - {id: batten.102, a: rim.7.4, b: rim.7.6, section: batten}
  - {id: batten.103, a: rim.7.6, b: rim.7.0, section: batten}
  - {id: chord.56, a: rim.7.0, b: rim.8.0, section: chord}
  - {id: diagonal.56, a: rim.7.1, b: rim.8.0, section: diagonal}
  - {id: chord.57, a: rim.7.1, b: rim.8.1, section: chord}
  - {id: diagonal.57, a: rim.7.1, b: rim.8.2, section: diagonal}
  - {id: chord.58, a: rim.7.2, b: rim.8.2, section: chord}
  - {id: diagonal.58, a: rim.7.3, b: rim.8.2, section: diagonal}
  - {id: chord.59, a: rim.7.3, b: rim.8.3, section: chord}
  - {id: diagonal.59, a: rim.7.3, b: rim.8.4, section: diagonal}
  - {id: chord.60, a: rim.7.4, b: rim.8.4, section: chord}
  - {id: diagonal.60, a: rim.7.5, b: rim.8.4, section: diagonal}
  - {id: chord.61, a: rim.7.5, b: rim.8.5, section: chord}
  - {id: diagonal.61, a: rim.7.5, b: rim.8.6, section: diagonal}
  - {id: chord.62, a: rim.7.6, b: rim.8.6, section: chord}
  - {id: diagonal.62, a: rim.7.7, b: rim.8.6, section: diagonal}
  - {id: chord.63, a: rim.7.7, b: rim.8.7, section: chord}
  - {id: diagonal.63, a: rim.7.7, b: rim.8.0, section: diagonal}
  - {id: batten.104, a: rim.8.0, b: rim.8.1, section: batten}
  - {id: batten.105, a: rim.8.1, b: rim.8.2, section: batten}
  - {id: batten.106, a: rim.8.2, b: rim.8.3, section: batten}
  - {id: batten.107, a: rim.8.3, b: rim.8.4, section: batten}
  - {id: batten.108, a: rim.8.4, b: rim.8.5, section: batten}
  - {id: batten.109, a: rim.8.5, b: rim.8.6, section: batten}
  - {id: batten.110, a: rim.8.6, b: rim.8.7, section: batten}
  - {id: batten.111, a: rim.8.7, b: rim.8.0, section: batten}
  - {id: batten.112, a: rim.8.0, b: rim.8.4, section: batten}
  - {id: batten.113, a: rim.8.0, b: rim.8.2, section: batten}
  - {id: batten.114, a: rim.8.2, b: rim.8.4, section: batten}
  - {id: batten.115, a: rim.8.4, b: rim.8.6, section: batten}
  - {id: batten.116, a: rim.8.6, b: rim.8.0, section: batten}
  - {id: chord.64, a: rim.8.0, b: rim.9.0, section: chord}
  - {id: diagonal.64, a: rim.8.0, b: rim.9.1, section: diagonal}
  - {id: chord.65, a: rim.8.1, b: rim.9.1, section: chord}
  - {id: diagonal.65, a: rim.8.2, b: rim.9.1, section: diagonal}
  - {id: chord.66, a: rim.8.2, b: rim.9.2, section: chord}
  - {id: diagonal.66, a: rim.8.2, b: rim.9.3, section: diagonal}
  - {id: chord.67, a: rim.8.3, b: rim.9.3, section: chord}
  - {id: diagonal.67, a: rim.8.4, b: rim.9.3, section: diagonal}
  - {id: chord.68, a: rim.8.4, b: rim.9.4, section: chord}
  - {id: diagonal.68, a: rim.8.4, b: rim.9.5, section: diagonal}
  - {id: chord.69, a: rim.8.5, b: rim.9.5, section: chord}
  - {id: diagonal.69, a: rim.8.6, b: rim.9.5, section: diagonal}
  - {id: chord.70, a: rim.8.6, b: rim.9.6, section: chord}
  - {id: diagonal.70, a: rim.8.6, b: rim.9.7, section: diagonal}
  - {id: chord.71, a: rim.8.7, b: rim.9.7, section: chord}
  - {id: diagonal.71, a: rim.8.0, b: rim.9.7, section: diagonal}
  - {id: batten.117, a: rim.9.0, b: rim.9.1, section: batten}
  - {id: batten.118, a: rim.9.1, b: rim.9.2, section: batten}
  - {id: batten.119, a: rim.9.2, b: rim.9.3, section: batten}
  - {id: batten.120, a: rim.9.3, b: rim.9.4, section: batten}
  - {id: batten.121, a: rim.9.4, b: rim.9.5, section: batten}
  - {id: batten.122, a: rim.9.5, b: rim.9.6, section: batten}
  - {id: batten.123, a: rim.9.6, b: rim.9.7, section: batten}
  - {id: batten.124, a: rim.9.7, b: rim.9.0, section: batten}
  - {id: batten.125, a: rim.9.0, b: rim.9.4, section: batten}
  - {id: batten.126, a: rim.9.0, b: rim.9.2, section: batten}
  - {id: batten.127, a: rim.9.2, b: rim.9.4, section: batten}
  - {id: batten.128, a: rim.9.4, b: rim.9.6, section: batten}
  - {id: batten.129, a: rim.9.6, b: rim.9.0, section: batten}
  - {id: chord.72, a: rim.9.0, b: rim.10.0, section: chord}
  - {id: diagonal.72, a: rim.9.1, b: rim.10.0, section: diagonal}
  - {id: chord.73, a: rim.9.1, b: rim.10.1, section: chord}
  - {id: diagonal.73, a: rim.9.1, b: rim.10.2, section: diagonal}
  - {id: chord.74, a: rim.9.2, b: rim.10.2, section: chord}
  - {id: diagonal.74, a: rim.9.3, b: rim.10.2, section: diagonal}
  - {id: chord.75, a: rim.9.3, b: rim.10.3, section: chord}
  - {id: diagonal.75, a: rim.9.3, b: rim.10.4, section: diagonal}
  - {id: chord.76, a: rim.9.4, b: rim.10.4, section: chord}
  - {id: diagonal.76, a: rim.9.5, b: rim.10.4, section: diagonal}
  - {id: chord.77, a: rim.9.5, b: rim.10.5, section: chord}
  - {id: diagonal.77, a: rim.9.5, b: rim.10.6, section: diagonal}
  - {id: chord.78, a: rim.9.6, b: rim.10.6, section: chord}
  - {id: diagonal.78, a: rim.9.7, b: rim.10.6, section: diagonal}
  - {id: chord.79, a: rim.9.7, b: rim.10.7, section: chord}
  - {id: diagonal.79, a: rim.9.7, b: rim.10.0, section: diagonal}
  - {id: batten.130, a: rim.10.0, b: rim.10.1, section: batten}
  - {id: batten.131, a: rim.10.1, b: rim.10.2, section: batten}
  - {id: batten.132, a: rim.10.2, b: rim.10.3, section: batten}
  - {id: batten.133, a: rim.10.3, b: rim.10.4, section: batten}
  - {id: batten.134, a: rim.10.4, b: rim.10.5, section: batten}
  - {id: batten.135, a: rim.10.5, b: rim.10.6, section: batten}
  - {id: batten.136, a: rim.10.6, b: rim.10.7, section: batten}
  - {id: batten.137, a: rim.10.7, b: rim.10.0, section: batten}
  - {id: batten.138, a: rim.10.0, b: rim.10.4, section: batten}
  - {id: batten.139, a: rim.10.0, b: rim.10.2, section: batten}
  - {id: batten.140, a: rim.10.2, b: rim.10.4, section: batten}
  - {id: batten.141, a: rim.10.4, b: rim.10.6, section: batten}
  - {id: batten.142, a: rim.10.6, b: rim.10.0, section: batten}
  - {id: chord.80, a: rim.10.0, b: rim.11.0, section: chord}
  - {id: diagonal.80, a: rim.10.0, b: rim.11.1, section: diagonal}
  - {id: chord.81, a: rim.10.1, b: rim.11.1, section: chord}
  - {id: diagonal.81, a: rim.10.2, b: rim.11.1, section: diagonal}
  - {id: chord.82, a: rim.10.2, b: rim.11.2, section: chord}
  - {id: diagonal.82, a: rim.10.2, b: rim.11.3, section: diagonal}
  - {id: chord.83, a: rim.10.3, b: rim.11.3, section: chord}
  - {id: diagonal.83, a: rim.10.4, b: rim.11.3, section: diagonal}
  - {id: chord.84, a: rim.10.4, b: rim.11.4, section: chord}
  - {id: diagonal.84, a: rim.10.4, b: rim.11.5, section: diagonal}
  - {id: chord.85, a: rim.10.5, b: rim.11.5, section: chord}
  - {id: diagonal.85, a: rim.10.6, b: rim.11.5, section: diagonal}
  - {id: chord.86, a: rim.10.6, b: rim.11.6, section: chord}
  - {id: diagonal.86, a: rim.10.6, b: rim.11.7, section: diagonal}
  - {id: chord.87, a: rim.10.7, b: rim.11.7, section: chord}
  - {id: diagonal.87, a: rim.10.0, b: rim.11.7, section: diagonal}
  - {id: batten.143, a: rim.11.0, b: rim.11.1, section: batten}
  - {id: batten.144, a: rim.11.1, b: rim.11.2, section: batten}
  - {id: batten.145, a: rim.11.2, b: rim.11.3, section: batten}
  - {id: batten.146, a: rim.11.3, b: rim.11.4, section: batten}
  - {id: batten.147, a: rim.11.4, b: rim.11.5, section: batten}
  - {id: batten.148, a: rim.11.5, b: rim.11.6, section: batten}
  - {id: batten.149, a: rim.11.6, b: rim.11.7, section: batten}
  - {id: batten.150, a: rim.11.7, b: rim.11.0, section: batten}
  - {id: batten.151, a: rim.11.0, b: rim.11.4, section: batten}
  - {id: batten.152, a: rim.11.0, b: rim.11.2, section: batten}
  - {id: batten.153, a: rim.11.2, b: rim.11.4, section: batten}
  - {id: batten.154, a: rim.11.4, b: rim.11.6, section: batten}
  - {id: batten.155, a: rim.11.6, b: rim.11.0, section: batten}
  - {id: chord.88, a: rim.11.0, b: rim.12.0, section: chord}
  - {id: diagonal.88, a: rim.11.1, b: rim.12.0, section: diagonal}
  - {id: chord.89, a: rim.11.1, b: rim.12.1, section: chord}
  - {id: diagonal.89, a: rim.11.1, b: rim.12.2, section: diagonal}
  - {id: chord.90, a: rim.11.2, b: rim.12.2, section: chord}
  - {id: diagonal.90, a: rim.11.3, b: rim.12.2, section: diagonal}
  - {id: chord.91, a: rim.11.3, b: rim.12.3, section: chord}
  - {id: diagonal.91, a: rim.11.3, b: rim.12.4, section: diagonal}
  - {id: chord.92, a: rim.11.4, b: rim.12.4, section: chord}
  - {id: diagonal.92, a: rim.11.5, b: rim.12.4, section: diagonal}
  - {id: chord.93, a: rim.11.5, b: rim.12.5, section: chord}
  - {id: diagonal.93, a: rim.11.5, b: rim.12.6, section: diagonal}
  - {id: chord.94, a: rim.11.6, b: rim.12.6, section: chord}
  - {id: diagonal.94, a: rim.11.7, b: rim.12.6, section: diagonal}
  - {id: chord.95, a: rim.11.7, b: rim.12.7, section: chord}
  - {id: diagonal.95, a: rim.11.7, b: rim.12.0, section: diagonal}
  - {id: batten.156, a: rim.12.0, b: rim.12.1, section: batten}
  - {id: batten.157, a: rim.12.1, b: rim.12.2, section: batten}
  - {id: batten.158, a: rim.12.2, b: rim.12.3, section: batten}
  - {id: batten.159, a: rim.12.3, b: rim.12.4, section: batten}
  - {id: batten.160, a: rim.12.4, b: rim.12.5, section: batten}
  - {id: batten.161, a: rim.12.5, b: rim.12.6, section: batten}
  - {id: batten.162, a: rim.12.6, b: rim.12.7, section: batten}
  - {id: batten.163, a: rim.12.7, b: rim.12.0, section: batten}
  - {id: batten.164, a: rim.12.0, b: rim.12.4, section: batten}
  - {id: batten.165, a: rim.12.0, b: rim.12.2, section: batten}
  - {id: batten.166, a: rim.12.2, b: rim.12.4, section: batten}
  - {id: batten.167, a: rim.12.4, b: rim.12.6, section: batten}
  - {id: batten.168, a: rim.12.6, b: rim.12.0, section: batten}
  - {id: chord.96, a: rim.12.0, b: rim.13.0, section: chord}
  - {id: diagonal.96, a: rim.12.0, b: rim.13.1, section: diagonal}
  - {id: chord.97, a: rim.12.1, b: rim.13.1, section: chord}
  - {id: diagonal.97, a: rim.12.2, b: rim.13.1, section: diagonal}
  - {id: chord.98, a: rim.12.2, b: rim.13.2, section: chord}
  - {id: diagonal.98, a: rim.12.2, b: rim.13.3, section: diagonal}
  - {id: chord.99, a: rim.12.3, b: rim.13.3, section: chord}
  - {id: diagonal.99, a: rim.12.4, b: rim.13.3, section: diagonal}
  - {id: chord.100, a: rim.12.4, b: rim.13.4, section: chord}
  - {id: diagonal.100, a: rim.12.4, b: rim.13.5, section: diagonal}
  - {id: chord.101, a: rim.12.5, b: rim.13.5, section: chord}
  - {id: diagonal.101, a: rim.12.6, b: rim.13.5, section: diagonal}
  - {id: chord.102, a: rim.12.6, b: rim.13.6, section: chord}
  - {id: diagonal.102, a: rim.12.6, b: rim.13.7, section: diagonal}
  - {id: chord.103, a: rim.12.7, b: rim.13.7, section: chord}
  - {id: diagonal.103, a: rim.12.0, b: rim.13.7, section: diagonal}
  - {id: batten.169, a: rim.13.0, b: rim.13.1, section: batten}
  - {id: batten.170, a: rim.13.1, b: rim.13.2, section: batten}
  - {id: batten.171, a: rim.13.2, b: rim.13.3, section: batten}
  - {id: batten.172, a: rim.13.3, b: rim.13.4, section: batten}
  - {id: batten.173, a: rim.13.4, b: rim.13.5, section: batten}
  - {id: batten.174, a: rim.13.5, b: rim.13.6, section: batten}
  - {id: batten.175, a: rim.13.6, b: rim.13.7, section: batten}
  - {id: batten.176, a: rim.13.7, b: rim.13.0, section: batten}
  - {id: batten.177, a: rim.13.0, b: rim.13.4, section: batten}
  - {id: batten.178, a: rim.13.0, b: rim.13.2, section: batten}
  - {id: batten.179, a: rim.13.2, b: rim.13.4, section: batten}
  - {id: batten.180, a: rim.13.4, b: rim.13.6, section: batten}
  - {id: batten.181, a: rim.13.6, b: rim.13.0, section: batten}
  - {id: chord.104, a: rim.13.0, b: rim.14.0, section: chord}
  - {id: diagonal.104, a: rim.13.1, b: rim.14.0, section: diagonal}
  - {id: chord.105, a: rim.13.1, b: rim.14.1, section: chord}
  - {id: diagonal.105, a: rim.13.1, b: rim.14.2, section: diagonal}
  - {id: chord.106, a: rim.13.2, b: rim.14.2, section: chord}
  - {id: diagonal.106, a: rim.13.3, b: rim.14.2, section: diagonal}
  - {id: chord.107, a: rim.13.3, b: rim.14.3, section: chord}
  - {id: diagonal.107, a: rim.13.3, b: rim.14.4, section: diagonal}
  - {id: chord.108, a: rim.13.4, b: rim.14.4, section: chord}
  - {id: diagonal.108, a: rim.13.5, b: rim.14.4, section: diagonal}
  - {id: chord.109, a: rim.13.5, b: rim.14.5, section: chord}
  - {id: diagonal.109, a: rim.13.5, b: rim.14.6, section: diagonal}
  - {id: chord.110, a: rim.13.6, b: rim.14.6, section: chord}
  - {id: diagonal.110, a: rim.13.7, b: rim.14.6, section: diagonal}
  - {id: chord.111, a: rim.13.7, b: rim.14.7, section: chord}
  - {id: diagonal.111, a: rim.13.7, b: rim.14.0, section: diagonal}
  - {id: batten.182, a: rim.14.0, b: rim.14.1, section: batten}
  - {id: batten.183, a: rim.14.1, b: rim.14.2, section: batten}
  - {id: batten.184, a: rim.14.2, b: rim.14.3, section: batten}
  - {id: batten.185, a: rim.14.3, b: rim.14.4, section: batten}
  - {id: batten.186, a: rim.14.4, b: rim.14.5, section: batten}
  - {id: batten.187, a: rim.14.5, b: rim.14.6, section: batten}
  - {id: batten.188, a: rim.14.6, b: rim.14.7, section: batten}
  - {id: batten.189, a: rim.14.7, b: rim.14.0, section: batten}
  - {id: batten.190, a: rim.14.0, b: rim.14.4, section: batten}
  - {id: batten.191, a: rim.14.0, b: rim.14.2, section: batten}
  - {id: batten.192, a: rim.14.2, b: rim.14.4, section: batten}
  - {id: batten.193, a: rim.14.4, b: rim.14.6, section: batten}
  - {id: batten.194, a: rim.14.6, b: rim.14.0, section: batten}
  - {id: chord.112, a: rim.14.0, b: rim.15.0, section: chord}
  - {id: diagonal.112, a: rim.14.0, b: rim.15.1, section: diagonal}
  - {id: chord.113, a: rim.14.1, b: rim.15.1, section: chord}
  - {id: diagonal.113, a: rim.14.2, b: rim.15.1, section: diagonal}
  - {id: chord.114, a: rim.14.2, b: rim.15.2, section: chord}
  - {id: diagonal.114, a: rim.14.2, b: rim.15.3, section: diagonal}
  - {id: chord.115, a: rim.14.3, b: rim.15.3, section: chord}
  - {id: diagonal.115, a: rim.14.4, b: rim.15.3, section: diagonal}
  - {id: chord.116, a: rim.14.4, b: rim.15.4, section: chord}
  - {id: diagonal.116, a: rim.14.4, b: rim.15.5, section: diagonal}
  - {id: chord.117, a: rim.14.5, b: rim.15.5, section: chord}
  - {id: diagonal.117, a: rim.14.6, b: rim.15.5, section: diagonal}
  - {id: chord.118, a: rim.14.6, b: rim.15.6, section: chord}
  - {id: diagonal.118, a: rim.14.6, b: rim.15.7, section: diagonal}
  - {id: chord.119, a: rim.14.7, b: rim.15.7, section: chord}
  - {id: diagonal.119, a: rim.14.0, b: rim.15.7, section: diagonal}
  - {id: batten.195, a: rim.15.0, b: rim.15.1, section: batten}
  - {id: batten.196, a: rim.15.1, b: rim.15.2, section: batten}
  - {id: batten.197, a: rim.15.2, b: rim.15.3, section: batten}
  - {id: batten.198, a: rim.15.3, b: rim.15.4, section: batten}
  - {id: batten.199, a: rim.15.4, b: rim.15.5, section: batten}
  - {id: batten.200, a: rim.15.5, b: rim.15.6, section: batten}
  - {id: batten.201, a: rim.15.6, b: rim.15.7, section: batten}
  - {id: batten.202, a: rim.15.7, b: rim.15.0, section: batten}
  - {id: batten.203, a: rim.15.0, b: rim.15.4, section: batten}
  - {id: batten.204, a: rim.15.0, b: rim.15.2, section: batten}
  - {id: batten.205, a: rim.15.2, b: rim.15.4, section: batten}
  - {id: batten.206, a: rim.15.4, b: rim.15.6, section: batten}
  - {id: batten.207, a: rim.15.6, b: rim.15.0, section: batten}
  - {id: chord.120, a: rim.15.0, b: rim.16.0, section: chord}
  - {id: diagonal.120, a: rim.15.1, b: rim.16.0, section: diagonal}
  - {id: chord.121, a: rim.15.1, b: rim.16.1, section: chord}
  - {id: diagonal.121, a: rim.15.1, b: rim.16.2, section: diagonal}
  - {id: chord.122, a: rim.15.2, b: rim.16.2, section: chord}
  - {id: diagonal.122, a: rim.15.3, b: rim.16.2, section: diagonal}
  - {id: chord.123, a: rim.15.3, b: rim.16.3, section: chord}
  - {id: diagonal.123, a: rim.15.3, b: rim.16.4, section: diagonal}
  - {id: chord.124, a: rim.15.4, b: rim.16.4, section: chord}
  - {id: diagonal.124, a: rim.15.5, b: rim.16.4, section: diagonal}
  - {id: chord.125, a: rim.15.5, b: rim.16.5, section: chord}
  - {id: diagonal.125, a: rim.15.5, b: rim.16.6, section: diagonal}
  - {id: chord.126, a: rim.15.6, b: rim.16.6, section: chord}
  - {id: diagonal.126, a: rim.15.7, b: rim.16.6, section: diagonal}
  - {id: chord.127, a: rim.15.7, b: rim.16.7, section: chord}
  - {id: diagonal.127, a: rim.15.7, b: rim.16.0, section: diagonal}
  - {id: batten.208, a: rim.16.0, b: rim.16.1, section: batten}
  - {id: batten.209, a: rim.16.1, b: rim.16.2, section: batten}
  - {id: batten.210, a: rim.16.2, b: rim.16.3, section: batten}
  - {id: batten.211, a: rim.16.3, b: rim.16.4, section: batten}
  - {id: batten.212, a: rim.16.4, b: rim.16.5, section: batten}
  - {id: batten.213, a: rim.16.5, b: rim.16.6, section: batten}
  - {id: batten.214, a: rim.16.6, b: rim.16.7, section: batten}
  - {id: batten.215, a: rim.16.7, b: rim.16.0, section: batten}
  - {id: batten.216, a: rim.16.0, b: rim.16.4, section: batten}
  - {id: batten.217, a: rim.16.0, b: rim.16.2, section: batten}
  - {id: batten.218, a: rim.16.2, b: rim.16.4, section: batten}
  - {id: batten.219, a: rim.16.4, b: rim.16.6, section: batten}
  - {id: batten.220, a: rim.16.6, b: rim.16.0, section: batten}
  - {id: chord.128, a: rim.16.0, b: rim.17.0, section: chord}
  - {id: diagonal.128, a: rim.16.0, b: rim.17.1, section: diagonal}
  - {id: chord.129, a: rim.16.1, b: rim.17.1, section: chord}
  - {id: diagonal.129, a: rim.16.2, b: rim.17.1, section: diagonal}
  - {id: chord.130, a: rim.16.2, b: rim.17.2, section: chord}
  - {id: diagonal.130, a: rim.16.2, b: rim.17.3, section: diagonal}
  - {id: chord.131, a: rim.16.3, b: rim.17.3, section: chord}
  - {id: diagonal.131, a: rim.16.4, b: rim.17.3, section: diagonal}
  - {id: chord.132, a: rim.16.4, b: rim.17.4, section: chord}
  - {id: diagonal.132, a: rim.16.4, b: rim.17.5, section: diagonal}
  - {id: chord.133, a: rim.16.5, b: rim.17.5, section: chord}
  - {id: diagonal.133, a: rim.16.6, b: rim.17.5, section: diagonal}
  - {id: chord.134, a: rim.16.6, b: rim.17.6, section: chord}
  - {id: diagonal.134, a: rim.16.6, b: rim.17.7, section: diagonal}
  - {id: chord.135, a: rim.16.7, b: rim.17.7, section: chord}
  - {id: diagonal.135, a: rim.16.0, b: rim.17.7, section: diagonal}
  - {id: batten.221, a: rim.17.0, b: rim.17.1, section: batten}
  - {id: batten.222, a: rim.17.1, b: rim.17.2, section: batten}
  - {id: batten.223, a: rim.17.2, b: rim.17.3, section: batten}
  - {id: batten.224, a: rim.17.3, b: rim.17.4, section: batten}
  - {id: batten.225, a: rim.17.4, b: rim.17.5, section: batten}
  - {id: batten.226, a: rim.17.5, b: rim.17.6, section: batten}
  - {id: batten.227, a: rim.17.6, b: rim.17.7, section: batten}
  - {id: batten.228, a: rim.17.7, b: rim.17.0, section: batten}
  - {id: batten.229, a: rim.17.0, b: rim.17.4, section: batten}
  - {id: batten.230, a: rim.17.0, b: rim.17.2, section: batten}
  - {id: batten.231, a: rim.17.2, b: rim.17.4, section: batten}
  - {id: batten.232, a: rim.17.4, b: rim.17.6, section: batten}
  - {id: batten.233, a: rim.17.6, b: rim.17.0, section: batten}
  - {id: chord.136, a: rim.17.0, b: rim.18.0, section: chord}
  - {id: diagonal.136, a: rim.17.1, b: rim.18.0, section: diagonal}
  - {id: chord.137, a: rim.17.1, b: rim.18.1, section: chord}
  - {id: diagonal.137, a: rim.17.1, b: rim.18.2, section: diagonal}
  - {id: chord.138, a: rim.17.2, b: rim.18.2, section: chord}
  - {id: diagonal.138, a: rim.17.3, b: rim.18.2, section: diagonal}
  - {id: chord.139, a: rim.17.3, b: rim.18.3, section: chord}
  - {id: diagonal.139, a: rim.17.3, b: rim.18.4, section: diagonal}
  - {id: chord.140, a: rim.17.4, b: rim.18.4, section: chord}
  - {id: diagonal.140, a: rim.17.5, b: rim.18.4, section: diagonal}
  - {id: chord.141, a: rim.17.5, b: rim.18.5, section: chord}
  - {id: diagonal.141, a: rim.17.5, b: rim.18.6, section: diagonal}
  - {id: chord.142, a: rim.17.6, b: rim.18.6, section: chord}
  - {id: diagonal.142, a: rim.17.7, b: rim.18.6, section: diagonal}
  - {id: chord.143, a: rim.17.7, b: rim.18.7, section: chord}
  - {id: diagonal.143, a: rim.17.7, b: rim.18.0, section: diagonal}
  - {id: batten.234, a: rim.18.0, b: rim.18.1, section: batten}
  - {id: batten.235, a: rim.18.1, b: rim.18.2, section: batten}
  - {id: batten.236, a: rim.18.2, b: rim.18.3, section: batten}
  - {id: batten.237, a: rim.18.3, b: rim.18.4, section: batten}
  - {id: batten.238, a: rim.18.4, b: rim.18.5, section: batten}
  - {id: batten.239, a: rim.18.5, b: rim.18.6, section: batten}
  - {id: batten.240, a: rim.18.6, b: rim.18.7, section: batten}
  - {id: batten.241, a: rim.18.7, b: rim.18.0, section: batten}
  - {id: batten.242, a: rim.18.0, b: rim.18.4, section: batten}
  - {id: batten.243, a: rim.18.0, b: rim.18.2, section: batten}
  - {id: batten.244, a: rim.18.2, b: rim.18.4, section: batten}
  - {id: batten.245, a: rim.18.4, b: rim.18.6, section: batten}
  - {id: batten.246, a: rim.18.6, b: rim.18.0, section: batten}
  - {id: chord.144, a: rim.18.0, b: rim.19.0, section: chord}
  - {id: diagonal.144, a: rim.18.0, b: rim.19.1, section: diagonal}
  - {id: chord.145, a: rim.18.1, b: rim.19.1, section: chord}
  - {id: diagonal.145, a: rim.18.2, b: rim.19.1, section: diagonal}
  - {id: chord.146, a: rim.18.2, b: rim.19.2, section: chord}
  - {id: diagonal.146, a: rim.18.2, b: rim.19.3, section: diagonal}
  - {id: chord.147, a: rim.18.3, b: rim.19.3, section: chord}
  - {id: diagonal.147, a: rim.18.4, b: rim.19.3, section: diagonal}
  - {id: chord.148, a: rim.18.4, b: rim.19.4, section: chord}
  - {id: diagonal.148, a: rim.18.4, b: rim.19.5, section: diagonal}
  - {id: chord.149, a: rim.18.5, b: rim.19.5, section: chord}
  - {id: diagonal.149, a: rim.18.6, b: rim.19.5, section: diagonal}
  - {id: chord.150, a: rim.18.6, b: rim.19.6, section: chord}
  - {id: diagonal.150, a: rim.18.6, b: rim.19.7, section: diagonal}
  - {id: chord.151, a: rim.18.7, b: rim.19.7, section: chord}
  - {id: diagonal.151, a: rim.18.0, b: rim.19.7, section: diagonal}
  - {id: batten.247, a: rim.19.0, b: rim.19.1, section: batten}
  - {id: batten.248, a: rim.19.1, b: rim.19.2, section: batten}
  - {id: batten.249, a: rim.19.2, b: rim.19.3, section: batten}
  - {id: batten.250, a: rim.19.3, b: rim.19.4, section: batten}
  - {id: batten.251, a: rim.19.4, b: rim.19.5, section: batten}
  - {id: batten.252, a: rim.19.5, b: rim.19.6, section: batten}
  - {id: batten.253, a: rim.19.6, b: rim.19.7, section: batten}
  - {id: batten.254, a: rim.19.7, b: rim.19.0, section: batten}
  - {id: batten.255, a: rim.19.0, b: rim.19.4, section: batten}
  - {id: batten.256, a: rim.19.0, b: rim.19.2, section: batten}
  - {id: batten.257, a: rim.19.2, b: rim.19.4, section: batten}
  - {id: batten.258, a: rim.19.4, b: rim.19.6, section: batten}
  - {id: batten.259, a: rim.19.6, b: rim.19.0, section: batten}
  - {id: chord.152, a: rim.19.0, b: rim.20.0, section: chord}
  - {id: diagonal.152, a: rim.19.1, b: rim.20.0, section: diagonal}
  - {id: chord.153, a: rim.19.1, b: rim.20.1, section: chord}
  - {id: diagonal.153, a: rim.19.1, b: rim.20.2, section: diagonal}
  - {id: chord.154, a: rim.19.2, b: rim.20.2, section: chord}
  - {id: diagonal.154, a: rim.19.3, b: rim.20.2, section: diagonal}
  - {id: chord.155, a: rim.19.3, b: rim.20.3, section: chord}
  - {id: diagonal.155, a: rim.19.3, b: rim.20.4, section: diagonal}
  - {id: chord.156, a: rim.19.4, b: rim.20.4, section: chord}
  - {id: diagonal.156, a: rim.19.5, b: rim.20.4, section: diagonal}
  - {id: chord.157, a: rim.19.5, b: rim.20.5, section: chord}
  - {id: diagonal.157, a: rim.19.5, b: rim.20.6, section: diagonal}
  - {id: chord.158, a: rim.19.6, b: rim.20.6, section: chord}
  - {id: diagonal.158, a: rim.19.7, b: rim.20.6, section: diagonal}
  - {id: chord.159, a: rim.19.7, b: rim.20.7, section: chord}
  - {id: diagonal.159, a: rim.19.7, b: rim.20.0, section: diagonal}
  - {id: batten.260, a: rim.20.0, b: rim.20.1, section: batten}
  - {id: batten.261, a: rim.20.1, b: rim.20.2, section: batten}
  - {id: batten.262, a: rim.20.2, b: rim.20.3, section: batten}
  - {id: batten.263, a: rim.20.3, b: rim.20.4, section: batten}
  - {id: batten.264, a: rim.20.4, b: rim.20.5, section: batten}
  - {id: batten.265, a: rim.20.5, b: rim.20.6, section: batten}
  - {id: batten.266, a: rim.20.6, b: rim.20.7, section: batten}
  - {id: batten.267, a: rim.20.7, b: rim.20.0, section: batten}
  - {id: batten.268, a: rim.20.0, b: rim.20.4, section: batten}
  - {id: batten.269, a: rim.20.0, b: rim.20.2, section: batten}
  - {id: batten.270, a: rim.20.2, b: rim.20.4, section: batten}
  - {id: batten.271, a: rim.20.4, b: rim.20.6, section: batten}
  - {id: batten.272, a: rim.20.6, b: rim.20.0, section: batten}
  - {id: chord.160, a: rim.20.0, b: rim.21.0, section: chord}
  - {id: diagonal.160, a: rim.20.0, b: rim.21.1, section: diagonal}
  - {id: chord.161, a: rim.20.1, b: rim.21.1, section: chord}
  - {id: diagonal.161, a: rim.20.2, b: rim.21.1, section: diagonal}
  - {id: chord.162, a: rim.20.2, b: rim.21.2, section: chord}
  - {id: diagonal.162, a: rim.20.2, b: rim.21.3, section: diagonal}
  - {id: chord.163, a: rim.20.3, b: rim.21.3, section: chord}
  - {id: diagonal.163, a: rim.20.4, b: rim.21.3, section: diagonal}
  - {id: chord.164, a: rim.20.4, b: rim.21.4, section: chord}
  - {id: diagonal.164, a: rim.20.4, b: rim.21.5, section: diagonal}
  - {id: chord.165, a: rim.20.5, b: rim.21.5, section: chord}
  - {id: diagonal.165, a: rim.20.6, b: rim.21.5, section: diagonal}
  - {id: chord.166, a: rim.20.6, b: rim.21.6, section: chord}
  - {id: diagonal.166, a: rim.20.6, b: rim.21.7, section: diagonal}
  - {id: chord.167, a: rim.20.7, b: rim.21.7, section: chord}
  - {id: diagonal.167, a: rim.20.0, b: rim.21.7, section: diagonal}
  - {id: batten.273, a: rim.21.0, b: rim.21.1, section: batten}
  - {id: batten.274, a: rim.21.1, b: rim.21.2, section: batten}
  - {id: batten.275, a: rim.21.2, b: rim.21.3, section: batten}
  - {id: batten.276, a: rim.21.3, b: rim.21.4, section: batten}
  - {id: batten.277, a: rim.21.4, b: rim.21.5, section: batten}
  - {id: batten.278, a: rim.21.5, b: rim.21.6, section: batten}
  - {id: batten.279, a: rim.21.6, b: rim.21.7, section: batten}
  - {id: batten.280, a: rim.21.7, b: rim.21.0, section: batten}
  - {id: batten.281, a: rim.21.0, b: rim.21.4, section: batten}
  - {id: batten.282, a: rim.21.0, b: rim.21.2, section: batten}
  - {id: batten.283, a: rim.21.2, b: rim.21.4, section: batten}
  - {id: batten.284, a: rim.21.4, b: rim.21.6, section: batten}
  - {id: batten.285, a: rim.21.6, b: rim.21.0, section: batten}
  - {id: chord.168, a: rim.21.0, b: rim.22.0, section: chord}
  - {id: diagonal.168, a: rim.21.1, b: rim.22.0, section: diagonal}
  - {id: chord.169, a: rim.21.1, b: rim.22.1, section: chord}
  - {id: diagonal.169, a: rim.21.1, b: rim.22.2, section: diagonal}
  - {id: chord.170, a: rim.21.2, b: rim.22.2, section: chord}
  - {id: diagonal.170, a: rim.21.3, b: rim.22.2, section: diagonal}
  - {id: chord.171, a: rim.21.3, b: rim.22.3, section: chord}
  - {id: diagonal.171, a: rim.21.3, b: rim.22.4, section: diagonal}
  - {id: chord.172, a: rim.21.4, b: rim.22.4, section: chord}
  - {id: diagonal.172, a: rim.21.5, b: rim.22.4, section: diagonal}
  - {id: chord.173, a: rim.21.5, b: rim.22.5, section: chord}
  - {id: diagonal.173, a: rim.21.5, b: rim.22.6, section: diagonal}
  - {id: chord.174, a: rim.21.6, b: rim.22.6, section: chord}
  - {id: diagonal.174, a: rim.21.7, b: rim.22.6, section: diagonal}
  - {id: chord.175, a: rim.21.7, b: rim.22.7, section: chord}
  - {id: diagonal.175, a: rim.21.7, b: rim.22.0, section: diagonal}
  - {id: batten.286, a: rim.22.0, b: rim.22.1, section: batten}
  - {id: batten.287, a: rim.22.1, b: rim.22.2, section: batten}
  - {id: batten.288, a: rim.22.2, b: rim.22.3, section: batten}
  - {id: batten.289, a: rim.22.3, b: rim.22.4, section: batten}
  - {id: batten.290, a: rim.22.4, b: rim.22.5, section: batten}
  - {id: batten.291, a: rim.22.5, b: rim.22.6, section: batten}
  - {id: batten.292, a: rim.22.6, b: rim.22.7, section: batten}
  - {id: batten.293, a: rim.22.7, b: rim.22.0, section: batten}
  - {id: batten.294, a: rim.22.0, b: rim.22.4, section: batten}
  - {id: batten.295, a: rim.22.0, b: rim.22.2, section: batten}
  - {id: batten.296, a: rim.22.2, b: rim.22.4, section: batten}
  - {id: batten.297, a: rim.22.4, b: rim.22.6, section: batten}
  - {id: batten.298, a: rim.22.6, b: rim.22.0, section: batten}
  - {id: chord.176, a: rim.22.0, b: rim.23.0, section: chord}
  - {id: diagonal.176, a: rim.22.0, b: rim.23.1, section: diagonal}
  - {id: chord.177, a: rim.22.1, b: rim.23.1, section: chord}
  - {id: diagonal.177, a: rim.22.2, b: rim.23.1, section: diagonal}
  - {id: chord.178, a: rim.22.2, b: rim.23.2, section: chord}
  - {id: diagonal.178, a: rim.22.2, b: rim.23.3, section: diagonal}
  - {id: chord.179, a: rim.22.3, b: rim.23.3, section: chord}
  - {id: diagonal.179, a: rim.22.4, b: rim.23.3, section: diagonal}
  - {id: chord.180, a: rim.22.4, b: rim.23.4, section: chord}
  - {id: diagonal.180, a: rim.22.4, b: rim.23.5, section: diagonal}
  - {id: chord.181, a: rim.22.5, b: rim.23.5, section: chord}
  - {id: diagonal.181, a: rim.22.6, b: rim.23.5, section: diagonal}
  - {id: chord.182, a: rim.22.6, b: rim.23.6, section: chord}
  - {id: diagonal.182, a: rim.22.6, b: rim.23.7, section: diagonal}
  - {id: chord.183, a: rim.22.7, b: rim.23.7, section: chord}
  - {id: diagonal.183, a: rim.22.0, b: rim.23.7, section: diagonal}
  - {id: batten.299, a: rim.23.0, b: rim.23.1, section: batten}
  - {id: batten.300, a: rim.23.1, b: rim.23.2, section: batten}
  - {id: batten.301, a: rim.23.2, b: rim.23.3, section: batten}
  - {id: batten.302, a: rim.23.3, b: rim.23.4, section: batten}
  - {id: batten.303, a: rim.23.4, b: rim.23.5, section: batten}
  - {id: batten.304, a: rim.23.5, b: rim.23.6, section: batten}
  - {id: batten.305, a: rim.23.6, b: rim.23.7, section: batten}
  - {id: batten.306, a: rim.23.7, b: rim.23.0, section: batten}
  - {id: batten.307, a: rim.23.0, b: rim.23.4, section: batten}
  - {id: batten.308, a: rim.23.0, b: rim.23.2, section: batten}
  - {id: batten.309, a: rim.23.2, b: rim.23.4, section: batten}
  - {id: batten.310, a: rim.23.4, b: rim.23.6, section: batten}
  - {id: batten.311, a: rim.23.6, b: rim.23.0, section: batten}
  - {id: chord.184, a: rim.23.0, b: rim.24.0, section: chord}
  - {id: diagonal.184, a: rim.23.1, b: rim.24.0, section: diagonal}
  - {id: chord.185, a: rim.23.1, b: rim.24.1, section: chord}
  - {id: diagonal.185, a: rim.23.1, b: rim.24.2, section: diagonal}
  - {id: chord.186, a: rim.23.2, b: rim.24.2, section: chord}
  - {id: diagonal.186, a: rim.23.3, b: rim.24.2, section: diagonal}
  - {id: chord.187, a: rim.23.3, b: rim.24.3, section: chord}
  - {id: diagonal.187, a: rim.23.3, b: rim.24.4, section: diagonal}
  - {id: chord.188, a: rim.23.4, b: rim.24.4, section: chord}
  - {id: diagonal.188, a: rim.23.5, b: rim.24.4, section: diagonal}
  - {id: chord.189, a: rim.23.5, b: rim.24.5, section: chord}
  - {id: diagonal.189, a: rim.23.5, b: rim.24.6, section: diagonal}
  - {id: chord.190, a: rim.23.6, b: rim.24.6, section: chord}
  - {id: diagonal.190, a: rim.23.7, b: rim.24.6, section: diagonal}
  - {id: chord.191, a: rim.23.7, b: rim.24.7, section: chord}
  - {id: diagonal.191, a: rim.23.7, b: rim.24.0, section: diagonal}
  - {id: batten.312, a: rim.24.0, b: rim.24.1, section: batten}
  - {id: batten.313, a: rim.24.1, b: rim.24.2, section: batten}
  - {id: batten.314, a: rim.24.2, b: rim.24.3, section: batten}
  - {id: batten.315, a: rim.24.3, b: rim.24.4, section: batten}
  - {id: batten.316, a: rim.24.4, b: rim.24.5, section: batten}
  - {id: batten.317, a: rim.24.5, b: rim.24.6, section: batten}
  - {id: batten.318, a: rim.24.6, b: rim.24.7, section: batten}
  - {id: batten.319, a: rim.24.7, b: rim.24.0, section: batten}
  - {id: batten.320, a: rim.24.0, b: rim.24.4, section: batten}
  - {id: batten.321, a: rim.24.0, b: rim.24.2, section: batten}
  - {id: batten.322, a: rim.24.2, b: rim.24.4, section: batten}
  - {id: batten.323, a: rim.24.4, b: rim.24.6, section: batten}
  - {id: batten.324, a: rim.24.6, b: rim.24.0, section: batten}
  - {id: chord.192, a: rim.24.0, b: rim.25.0, section: chord}
  - {id: diagonal.192, a: rim.24.0, b: rim.25.1, section: diagonal}
  - {id: chord.193, a: rim.24.1, b: rim.25.1, section: chord}
  - {id: diagonal.193, a: rim.24.2, b: rim.25.1, section: diagonal}
  - {id: chord.194, a: rim.24.2, b: rim.25.2, section: chord}
  - {id: diagonal.194, a: rim.24.2, b: rim.25.3, section: diagonal}
  - {id: chord.195, a: rim.24.3, b: rim.25.3, section: chord}
  - {id: diagonal.195, a: rim.24.4, b: rim.25.3, section: diagonal}
  - {id: chord.196, a: rim.24.4, b: rim.25.4, section: chord}
  - {id: diagonal.196, a: rim.24.4, b: rim.25.5, section: diagonal}
  - {id: chord.197, a: rim.24.5, b: rim.25.5, section: chord}
  - {id: diagonal.197, a: rim.24.6, b: rim.25.5, section: diagonal}
  - {id: chord.198, a: rim.24.6, b: rim.25.6, section: chord}
  - {id: diagonal.198, a: rim.24.6, b: rim.25.7, section: diagonal}
  - {id: chord.199, a: rim.24.7, b: rim.25.7, section: chord}
  - {id: diagonal.199, a: rim.24.0, b: rim.25.7, section: diagonal}
  - {id: batten.325, a: rim.25.0, b: rim.25.1, section: batten}
  - {id: batten.326, a: rim.25.1, b: rim.25.2, section: batten}
  - {id: batten.327, a: rim.25.2, b: rim.25.3, section: batten}
  - {id: batten.328, a: rim.25.3, b: rim.25.4, section: batten}
  - {id: batten.329, a: rim.25.4, b: rim.25.5, section: batten}
  - {id: batten.330, a: rim.25.5, b: rim.25.6, section: batten}
  - {id: batten.331, a: rim.25.6, b: rim.25.7, section: batten}
  - {id: batten.332, a: rim.25.7, b: rim.25.0, section: batten}
  - {id: batten.333, a: rim.25.0, b: rim.25.4, section: batten}
  - {id: batten.334, a: rim.25.0, b: rim.25.2, section: batten}
  - {id: batten.335, a: rim.25.2, b: rim.25.4, section: batten}
  - {id: batten.336, a: rim.25.4, b: rim.25.6, section: batten}
  - {id: batten.337, a: rim.25.6, b: rim.25.0, section: batten}
  - {id: chord.200, a: rim.25.0, b: rim.26.0, section: chord}
  - {id: diagonal.200, a: rim.25.1, b: rim.26.0, section: diagonal}
  - {id: chord.201, a: rim.25.1, b: rim.26.1, section: chord}
  - {id: diagonal.201, a: rim.25.1, b: rim.26.2, section: diagonal}
  - {id: chord.202, a: rim.25.2, b: rim.26.2, section: chord}
  - {id: diagonal.202, a: rim.25.3, b: rim.26.2, section: diagonal}
  - {id: chord.203, a: rim.25.3, b: rim.26.3, section: chord}
  - {id: diagonal.203, a: rim.25.3, b: rim.26.4, section: diagonal}
  - {id: chord.204, a: rim.25.4, b: rim.26.4, section: chord}
  - {id: diagonal.204, a: rim.25.5, b: rim.26.4, section: diagonal}
  - {id: chord.205, a: rim.25.5, b: rim.26.5, section: chord}
  - {id: diagonal.205, a: rim.25.5, b: rim.26.6, section: diagonal}
  - {id: chord.206, a: rim.25.6, b: rim.26.6, section: chord}
  - {id: diagonal.206, a: rim.25.7, b: rim.26.6, section: diagonal}
  - {id: chord.207, a: rim.25.7, b: rim.26.7, section: chord}
  - {id: diagonal.207, a: rim.25.7, b: rim.26.0, section: diagonal}
  - {id: batten.338, a: rim.26.0, b: rim.26.1, section: batten}
  - {id: batten.339, a: rim.26.1, b: rim.26.2, section: batten}
  - {id: batten.340, a: rim.26.2, b: rim.26.3, section: batten}
  - {id: batten.341, a: rim.26.3, b: rim.26.4, section: batten}
  - {id: batten.342, a: rim.26.4, b: rim.26.5, section: batten}
  - {id: batten.343, a: rim.26.5, b: rim.26.6, section: batten}
  - {id: batten.344, a: rim.26.6, b: rim.26.7, section: batten}
  - {id: batten.345, a: rim.26.7, b: rim.26.0, section: batten}
  - {id: batten.346, a: rim.26.0, b: rim.26.4, section: batten}
  - {id: batten.347, a: rim.26.0, b: rim.26.2, section: batten}
  - {id: batten.348, a: rim.26.2, b: rim.26.4, section: batten}
  - {id: batten.349, a: rim.26.4, b: rim.26.6, section: batten}
  - {id: batten.350, a: rim.26.6, b: rim.26.0, section: batten}
  - {id: chord.208, a: rim.26.0, b: rim.27.0, section: chord}
  - {id: diagonal.208, a: rim.26.0, b: rim.27.1, section: diagonal}
  - {id: chord.209, a: rim.26.1, b: rim.27.1, section: chord}
  - {id: diagonal.209, a: rim.26.2, b: rim.27.1, section: diagonal}
  - {id: chord.210, a: rim.26.2, b: rim.27.2, section: chord}
  - {id: diagonal.210, a: rim.26.2, b: rim.27.3, section: diagonal}
  - {id: chord.211, a: rim.26.3, b: rim.27.3, section: chord}
  - {id: diagonal.211, a: rim.26.4, b: rim.27.3, section: diagonal}
  - {id: chord.212, a: rim.26.4, b: rim.27.4, section: chord}
  - {id: diagonal.212, a: rim.26.4, b: rim.27.5, section: diagonal}
  - {id: chord.213, a: rim.26.5, b: rim.27.5, section: chord}
  - {id: diagonal.213, a: rim.26.6, b: rim.27.5, section: diagonal}
  - {id: chord.214, a: rim.26.6, b: rim.27.6, section: chord}
  - {id: diagonal.214, a: rim.26.6, b: rim.27.7, section: diagonal}
  - {id: chord.215, a: rim.26.7, b: rim.27.7, section: chord}
  - {id: diagonal.215, a: rim.26.0, b: rim.27.7, section: diagonal}
  - {id: batten.351, a: rim.27.0, b: rim.27.1, section: batten}
  - {id: batten.352, a: rim.27.1, b: rim.27.2, section: batten}
  - {id: batten.353, a: rim.27.2, b: rim.27.3, section: batten}
  - {id: batten.354, a: rim.27.3, b: rim.27.4, section: batten}
  - {id: batten.355, a: rim.27.4, b: rim.27.5, section: batten}
  - {id: batten.356, a: rim.27.5, b: rim.27.6, section: batten}
  - {id: batten.357, a: rim.27.6, b: rim.27.7, section: batten}
  - {id: batten.358, a: rim.27.7, b: rim.27.0, section: batten}
  - {id: batten.359, a: rim.27.0, b: rim.27.4, section: batten}
  - {id: batten.360, a: rim.27.0, b: rim.27.2, section: batten}
  - {id: batten.361, a: rim.27.2, b: rim.27.4, section: batten}
  - {id: batten.362, a: rim.27.4, b: rim.27.6, section: batten}
  - {id: batten.363, a: rim.27.6, b: rim.27.0, section: batten}
  - {id: chord.216, a: rim.27.0, b: rim.28.0, section: chord}
  - {id: diagonal.216, a: rim.27.1, b: rim.28.0, section: diagonal}
  - {id: chord.217, a: rim.27.1, b: rim.28.1, section: chord}
  - {id: diagonal.217, a: rim.27.1, b: rim.28.2, section: diagonal}
  - {id: chord.218, a: rim.27.2, b: rim.28.2, section: chord}
  - {id: diagonal.218, a: rim.27.3, b: rim.28.2, section: diagonal}
  - {id: chord.219, a: rim.27.3, b: rim.28.3, section: chord}
  - {id: diagonal.219, a: rim.27.3, b: rim.28.4, section: diagonal}
  - {id: chord.220, a: rim.27.4, b: rim.28.4, section: chord}
  - {id: diagonal.220, a: rim.27.5, b: rim.28.4, section: diagonal}
  - {id: chord.221, a: rim.27.5, b: rim.28.5, section: chord}
  - {id: diagonal.221, a: rim.27.5, b: rim.28.6, section: diagonal}
  - {id: chord.222, a: rim.27.6, b: rim.28.6, section: chord}
  - {id: diagonal.222, a: rim.27.7, b: rim.28.6, section: diagonal}
  - {id: chord.223, a: rim.27.7, b: rim.28.7, section: chord}
  - {id: diagonal.223, a: rim.27.7, b: rim.28.0, section: diagonal}
  - {id: batten.364, a: rim.28.0, b: rim.28.1, section: batten}
  - {id: batten.365, a: rim.28.1, b: rim.28.2, section: batten}
  - {id: batten.366, a: rim.28.2, b: rim.28.3, section: batten}
  - {id: batten.367, a: rim.28.3, b: rim.28.4, section: batten}
  - {id: batten.368, a: rim.28.4, b: rim.28.5, section: batten}
  - {id: batten.369, a: rim.28.5, b: rim.28.6, section: batten}
  - {id: batten.370, a: rim.28.6, b: rim.28.7, section: batten}
  - {id: batten.371, a: rim.28.7, b: rim.28.0, section: batten}
  - {id: batten.372, a: rim.28.0, b: rim.28.4, section: batten}
  - {id: batten.373, a: rim.28.0, b: rim.28.2, section: batten}
  - {id: batten.374, a: rim.28.2, b: rim.28.4, section: batten}
  - {id: batten.375, a: rim.28.4, b: rim.28.6, section: batten}
  - {id: batten.376, a: rim.28.6, b: rim.28.0, section: batten}
  - {id: chord.224, a: rim.28.0, b: rim.29.0, section: chord}
  - {id: diagonal.224, a: rim.28.0, b: rim.29.1, section: diagonal}
  - {id: chord.225, a: rim.28.1, b: rim.29.1, section: chord}
  - {id: diagonal.225, a: rim.28.2, b: rim.29.1, section: diagonal}
  - {id: chord.226, a: rim.28.2, b: rim.29.2, section: chord}
  - {id: diagonal.226, a: rim.28.2, b: rim.29.3, section: diagonal}
  - {id: chord.227, a: rim.28.3, b: rim.29.3, section: chord}
  - {id: diagonal.227, a: rim.28.4, b: rim.29.3, section: diagonal}
  - {id: chord.228, a: rim.28.4, b: rim.29.4, section: chord}
  - {id: diagonal.228, a: rim.28.4, b: rim.29.5, section: diagonal}
  - {id: chord.229, a: rim.28.5, b: rim.29.5, section: chord}
  - {id: diagonal.229, a: rim.28.6, b: rim.29.5, section: diagonal}
  - {id: chord.230, a: rim.28.6, b: rim.29.6, section: chord}
  - {id: diagonal.230, a: rim.28.6, b: rim.29.7, section: diagonal}
  - {id: chord.231, a: rim.28.7, b: rim.29.7, section: chord}
  - {id: diagonal.231, a: rim.28.0, b: rim.29.7, section: diagonal}
  - {id: batten.377, a: rim.29.0, b: rim.29.1, section: batten}
  - {id: batten.378, a: rim.29.1, b: rim.29.2, section: batten}
  - {id: batten.379, a: rim.29.2, b: rim.29.3, section: batten}
  - {id: batten.380, a: rim.29.3, b: rim.29.4, section: batten}
  - {id: batten.381, a: rim.29.4, b: rim.29.5, section: batten}
  - {id: batten.382, a: rim.29.5, b: rim.29.6, section: batten}
  - {id: batten.383, a: rim.29.6, b: rim.29.7, section: batten}
  - {id: batten.384, a: rim.29.7, b: rim.29.0, section: batten}
  - {id: batten.385, a: rim.29.0, b: rim.29.4, section: batten}
  - {id: batten.386, a: rim.29.0, b: rim.29.2, section: batten}
  - {id: batten.387, a: rim.29.2, b: rim.29.4, section: batten}
  - {id: batten.388, a: rim.29.4, b: rim.29.6, section: batten}
  - {id: batten.389, a: rim.29.6, b: rim.29.0, section: batten}
  - {id: chord.232, a: rim.29.0, b: rim.30.0, section: chord}
  - {id: diagonal.232, a: rim.29.1, b: rim.30.0, section: diagonal}
  - {id: chord.233, a: rim.29.1, b: rim.30.1, section: chord}
  - {id: diagonal.233, a: rim.29.1, b: rim.30.2, section: diagonal}
  - {id: chord.234, a: rim.29.2, b: rim.30.2, section: chord}
  - {id: diagonal.234, a: rim.29.3, b: rim.30.2, section: diagonal}
  - {id: chord.235, a: rim.29.3, b: rim.30.3, section: chord}
  - {id: diagonal.235, a: rim.29.3, b: rim.30.4, section: diagonal}
  - {id: chord.236, a: rim.29.4, b: rim.30.4, section: chord}
  - {id: diagonal.236, a: rim.29.5, b: rim.30.4, section: diagonal}
  - {id: chord.237, a: rim.29.5, b: rim.30.5, section: chord}
  - {id: diagonal.237, a: rim.29.5, b: rim.30.6, section: diagonal}
  - {id: chord.238, a: rim.29.6, b: rim.30.6, section: chord}
  - {id: diagonal.238, a: rim.29.7, b: rim.30.6, section: diagonal}
  - {id: chord.239, a: rim.29.7, b: rim.30.7, section: chord}
  - {id: diagonal.239, a: rim.29.7, b: rim.30.0, section: diagonal}
  - {id: batten.390, a: rim.30.0, b: rim.30.1, section: batten}
  - {id: batten.391, a: rim.30.1, b: rim.30.2, section: batten}
  - {id: batten.392, a: rim.30.2, b: rim.30.3, section: batten}
  - {id: batten.393, a: rim.30.3, b: rim.30.4, section: batten}
  - {id: batten.394, a: rim.30.4, b: rim.30.5, section: batten}
  - {id: batten.395, a: rim.30.5, b: rim.30.6, section: batten}
  - {id: batten.396, a: rim.30.6, b: rim.30.7, section: batten}
  - {id: batten.397, a: rim.30.7, b: rim.30.0, section: batten}
  - {id: batten.398, a: rim.30.0, b: rim.30.4, section: batten}
  - {id: batten.399, a: rim.30.0, b: rim.30.2, section: batten}
  - {id: batten.400, a: rim.30.2, b: rim.30.4, section: batten}
  - {id: batten.401, a: rim.30.4, b: rim.30.6, section: batten}
  - {id: batten.402, a: rim.30.6, b: rim.30.0, section: batten}
  - {id: chord.240, a: rim.30.0, b: rim.31.0, section: chord}
  - {id: diagonal.240, a: rim.30.0, b: rim.31.1, section: diagonal}
  - {id: chord.241, a: rim.30.1, b: rim.31.1, section: chord}
  - {id: diagonal.241, a: rim.30.2, b: rim.31.1, section: diagonal}
  - {id: chord.242, a: rim.30.2, b: rim.31.2, section: chord}
  - {id: diagonal.242, a: rim.30.2, b: rim.31.3, section: diagonal}
  - {id: chord.243, a: rim.30.3, b: rim.31.3, section: chord}
  - {id: diagonal.243, a: rim.30.4, b: rim.31.3, section: diagonal}
  - {id: chord.244, a: rim.30.4, b: rim.31.4, section: chord}
  - {id: diagonal.244, a: rim.30.4, b: rim.31.5, section: diagonal}
  - {id: chord.245, a: rim.30.5, b: rim.31.5, section: chord}
  - {id: diagonal.245, a: rim.30.6, b: rim.31.5, section: diagonal}
  - {id: chord.246, a: rim.30.6, b: rim.31.6, section: chord}
  - {id: diagonal.246, a: rim.30.6, b: rim.31.7, section: diagonal}
  - {id: chord.247, a: rim.30.7, b: rim.31.7, section: chord}
  - {id: diagonal.247, a: rim.30.0, b: rim.31.7, section: diagonal}
  - {id: batten.403, a: rim.31.0, b: rim.31.1, section: batten}
  - {id: batten.404, a: rim.31.1, b: rim.31.2, section: batten}
  - {id: batten.405, a: rim.31.2, b: rim.31.3, section: batten}
  - {id: batten.406, a: rim.31.3, b: rim.31.4, section: batten}
  - {id: batten.407, a: rim.31.4, b: rim.31.5, section: batten}
  - {id: batten.408, a: rim.31.5, b: rim.31.6, section: batten}
  - {id: batten.409, a: rim.31.6, b: rim.31.7, section: batten}
  - {id: batten.410, a: rim.31.7, b: rim.31.0, section: batten}
  - {id: batten.411, a: rim.31.0, b: rim.31.4, section: batten}
  - {id: batten.412, a: rim.31.0, b: rim.31.2, section: batten}
  - {id: batten.413, a: rim.31.2, b: rim.31.4, section: batten}
  - {id: batten.414, a: rim.31.4, b: rim.31.6, section: batten}
  - {id: batten.415, a: rim.31.6, b: rim.31.0, section: batten}
  - {id: chord.248, a: rim.31.0, b: rim.32.0, section: chord}
  - {id: diagonal.248, a: rim.31.1, b: rim.32.0, section: diagonal}
  - {id: chord.249, a: rim.31.1, b: rim.32.1, section: chord}
  - {id: diagonal.249, a: rim.31.1, b: rim.32.2, section: diagonal}
  - {id: chord.250, a: rim.31.2, b: rim.32.2, section: chord}
  - {id: diagonal.250, a: rim.31.3, b: rim.32.2, section: diagonal}
  - {id: chord.251, a: rim.31.3, b: rim.32.3, section: chord}
  - {id: diagonal.251, a: rim.31.3, b: rim.32.4, section: diagonal}
  - {id: chord.252, a: rim.31.4, b: rim.32.4, section: chord}
  - {id: diagonal.252, a: rim.31.5, b: rim.32.4, section: diagonal}
  - {id: chord.253, a: rim.31.5, b: rim.32.5, section: chord}
  - {id: diagonal.253, a: rim.31.5, b: rim.32.6, section: diagonal}
  - {id: chord.254, a: rim.31.6, b: rim.32.6, section: chord}
  - {id: diagonal.254, a: rim.31.7, b: rim.32.6, section: diagonal}
  - {id: chord.255, a: rim.31.7, b: rim.32.7, section: chord}
  - {id: diagonal.255, a: rim.31.7, b: rim.32.0, section: diagonal}
  - {id: batten.416, a: rim.32.0, b: rim.32.1, section: batten}
  - {id: batten.417, a: rim.32.1, b: rim.32.2, section: batten}
  - {id: batten.418, a: rim.32.2, b: rim.32.3, section: batten}
  - {id: batten.419, a: rim.32.3, b: rim.32.4, section: batten}
  - {id: batten.420, a: rim.32.4, b: rim.32.5, section: batten}
  - {id: batten.421, a: rim.32.5, b: rim.32.6, section: batten}
  - {id: batten.422, a: rim.32.6, b: rim.32.7, section: batten}
  - {id: batten.423, a: rim.32.7, b: rim.32.0, section: batten}
  - {id: batten.424, a: rim.32.0, b: rim.32.4, section: batten}
  - {id: batten.425, a: rim.32.0, b: rim.32.2, section: batten}
  - {id: batten.426, a: rim.32.2, b: rim.32.4, section: batten}
  - {id: batten.427, a: rim.32.4, b: rim.32.6, section: batten}
  - {id: batten.428, a: rim.32.6, b: rim.32.0, section: batten}
  - {id: chord.256, a: rim.32.0, b: rim.33.0, section: chord}
  - {id: diagonal.256, a: rim.32.0, b: rim.33.1, section: diagonal}
  - {id: chord.257, a: rim.32.1, b: rim.33.1, section: chord}
  - {id: diagonal.257, a: rim.32.2, b: rim.33.1, section: diagonal}
  - {id: chord.258, a: rim.32.2, b: rim.33.2, section: chord}
  - {id: diagonal.258, a: rim.32.2, b: rim.33.3, section: diagonal}
  - {id: chord.259, a: rim.32.3, b: rim.33.3, section: chord}
  - {id: diagonal.259, a: rim.32.4, b: rim.33.3, section: diagonal}
  - {id: chord.260, a: rim.32.4, b: rim.33.4, section: chord}
  - {id: diagonal.260, a: rim.32.4, b: rim.33.5, section: diagonal}
  - {id: chord.261, a: rim.32.5, b: rim.33.5, section: chord}
  - {id: diagonal.261, a: rim.32.6, b: rim.33.5, section: diagonal}
  - {id: chord.262, a: rim.32.6, b: rim.33.6, section: chord}
  - {id: diagonal.262, a: rim.32.6, b: rim.33.7, section: diagonal}
  - {id: chord.263, a: rim.32.7, b: rim.33.7, section: chord}
  - {id: diagonal.263, a: rim.32.0, b: rim.33.7, section: diagonal}
  - {id: batten.429, a: rim.33.0, b: rim.33.1, section: batten}
  - {id: batten.430, a: rim.33.1, b: rim.33.2, section: batten}
  - {id: batten.431, a: rim.33.2, b: rim.33.3, section: batten}
  - {id: batten.432, a: rim.33.3, b: rim.33.4, section: batten}
  - {id: batten.433, a: rim.33.4, b: rim.33.5, section: batten}
  - {id: batten.434, a: rim.33.5, b: rim.33.6, section: batten}
  - {id: batten.435, a: rim.33.6, b: rim.33.7, section: batten}
  - {id: batten.436, a: rim.33.7, b: rim.33.0, section: batten}
  - {id: batten.437, a: rim.33.0, b: rim.33.4, section: batten}
  - {id: batten.438, a: rim.33.0, b: rim.33.2, section: batten}
  - {id: batten.439, a: rim.33.2, b: rim.33.4, section: batten}
  - {id: batten.440, a: rim.33.4, b: rim.33.6, section: batten}
  - {id: batten.441, a: rim.33.6, b: rim.33.0, section: batten}
  - {id: chord.264, a: rim.33.0, b: rim.34.0, section: chord}
  - {id: diagonal.264, a: rim.33.1, b: rim.34.0, section: diagonal}
  - {id: chord.265, a: rim.33.1, b: rim.34.1, section: chord}
  - {id: diagonal.265, a: rim.33.1, b: rim.34.2, section: diagonal}
  - {id: chord.266, a: rim.33.2, b: rim.34.2, section: chord}
  - {id: diagonal.266, a: rim.33.3, b: rim.34.2, section: diagonal}
  - {id: chord.267, a: rim.33.3, b: rim.34.3, section: chord}
  - {id: diagonal.267, a: rim.33.3, b: rim.34.4, section: diagonal}
  - {id: chord.268, a: rim.33.4, b: rim.34.4, section: chord}
  - {id: diagonal.268, a: rim.33.5, b: rim.34.4, section: diagonal}
  - {id: chord.269, a: rim.33.5, b: rim.34.5, section: chord}
  - {id: diagonal.269, a: rim.33.5, b: rim.34.6, section: diagonal}
  - {id: chord.270, a: rim.33.6, b: rim.34.6, section: chord}
  - {id: diagonal.270, a: rim.33.7, b: rim.34.6, section: diagonal}
  - {id: chord.271, a: rim.33.7, b: rim.34.7, section: chord}
  - {id: diagonal.271, a: rim.33.7, b: rim.34.0, section: diagonal}
  - {id: batten.442, a: rim.34.0, b: rim.34.1, section: batten}
  - {id: batten.443, a: rim.34.1, b: rim.34.2, section: batten}
  - {id: batten.444, a: rim.34.2, b: rim.34.3, section: batten}
  - {id: batten.445, a: rim.34.3, b: rim.34.4, section: batten}
  - {id: batten.446, a: rim.34.4, b: rim.34.5, section: batten}
  - {id: batten.447, a: rim.34.5, b: rim.34.6, section: batten}
  - {id: batten.448, a: rim.34.6, b: rim.34.7, section: batten}
  - {id: batten.449, a: rim.34.7, b: rim.34.0, section: batten}
  - {id: batten.450, a: rim.34.0, b: rim.34.4, section: batten}
  - {id: batten.451, a: rim.34.0, b: rim.34.2, section: batten}
  - {id: batten.452, a: rim.34.2, b: rim.34.4, section: batten}
  - {id: batten.453, a: rim.34.4, b: rim.34.6, section: batten}
  - {id: batten.454, a: rim.34.6, b: rim.34.0, section: batten}
  - {id: chord.272, a: rim.34.0, b: rim.35.0, section: chord}
  - {id: diagonal.272, a: rim.34.0, b: rim.35.1, section: diagonal}
  - {id: chord.273, a: rim.34.1, b: rim.35.1, section: chord}
  - {id: diagonal.273, a: rim.34.2, b: rim.35.1, section: diagonal}
  - {id: chord.274, a: rim.34.2, b: rim.35.2, section: chord}
  - {id: diagonal.274, a: rim.34.2, b: rim.35.3, section: diagonal}
  - {id: chord.275, a: rim.34.3, b: rim.35.3, section: chord}
  - {id: diagonal.275, a: rim.34.4, b: rim.35.3, section: diagonal}
  - {id: chord.276, a: rim.34.4, b: rim.35.4, section: chord}
  - {id: diagonal.276, a: rim.34.4, b: rim.35.5, section: diagonal}
  - {id: chord.277, a: rim.34.5, b: rim.35.5, section: chord}
  - {id: diagonal.277, a: rim.34.6, b: rim.35.5, section: diagonal}
  - {id: chord.278, a: rim.34.6, b: rim.35.6, section: chord}
  - {id: diagonal.278, a: rim.34.6, b: rim.35.7, section: diagonal}
  - {id: chord.279, a: rim.34.7, b: rim.35.7, section: chord}
  - {id: diagonal.279, a: rim.34.0, b: rim.35.7, section: diagonal}
  - {id: batten.455, a: rim.35.0, b: rim.35.1, section: batten}
  - {id: batten.456, a: rim.35.1, b: rim.35.2, section: batten}
  - {id: batten.457, a: rim.35.2, b: rim.35.3, section: batten}
  - {id: batten.458, a: rim.35.3, b: rim.35.4, section: batten}
  - {id: batten.459, a: rim.35.4, b: rim.35.5, section: batten}
  - {id: batten.460, a: rim.35.5, b: rim.35.6, section: batten}
  - {id: batten.461, a: rim.35.6, b: rim.35.7, section: batten}
  - {id: batten.462, a: rim.35.7, b: rim.35.0, section: batten}
  - {id: batten.463, a: rim.35.0, b: rim.35.4, section: batten}
  - {id: batten.464, a: rim.35.0, b: rim.35.2, section: batten}
  - {id: batten.465, a: rim.35.2, b: rim.35.4, section: batten}
  - {id: batten.466, a: rim.35.4, b: rim.35.6, section: batten}
  - {id: batten.467, a: rim.35.6, b: rim.35.0, section: batten}
  - {id: chord.280, a: rim.35.0, b: rim.36.0, section: chord}
  - {id: diagonal.280, a: rim.35.1, b: rim.36.0, section: diagonal}
  - {id: chord.281, a: rim.35.1, b: rim.36.1, section: chord}
  - {id: diagonal.281, a: rim.35.1, b: rim.36.2, section: diagonal}
  - {id: chord.282, a: rim.35.2, b: rim.36.2, section: chord}
  - {id: diagonal.282, a: rim.35.3, b: rim.36.2, section: diagonal}
  - {id: chord.283, a: rim.35.3, b: rim.36.3, section: chord}
  - {id: diagonal.283, a: rim.35.3, b: rim.36.4, section: diagonal}
  - {id: chord.284, a: rim.35.4, b: rim.36.4, section: chord}
  - {id: diagonal.284, a: rim.35.5, b: rim.36.4, section: diagonal}
  - {id: chord.285, a: rim.35.5, b: rim.36.5, section: chord}
  - {id: diagonal.285, a: rim.35.5, b: rim.36.6, section: diagonal}
  - {id: chord.286, a: rim.35.6, b: rim.36.6, section: chord}
  - {id: diagonal.286, a: rim.35.7, b: rim.36.6, section: diagonal}
  - {id: chord.287, a: rim.35.7, b: rim.36.7, section: chord}
  - {id: diagonal.287, a: rim.35.7, b: rim.36.0, section: diagonal}
  - {id: batten.468, a: rim.36.0, b: rim.36.1, section: batten}
  - {id: batten.469, a: rim.36.1, b: rim.36.2, section: batten}
  - {id: batten.470, a: rim.36.2, b: rim.36.3, section: batten}
  - {id: batten.471, a: rim.36.3, b: rim.36.4, section: batten}
  - {id: batten.472, a: rim.36.4, b: rim.36.5, section: batten}
  - {id: batten.473, a: rim.36.5, b: rim.36.6, section: batten}
  - {id: batten.474, a: rim.36.6, b: rim.36.7, section: batten}
  - {id: batten.475, a: rim.36.7, b: rim.36.0, section: batten}
  - {id: batten.476, a: rim.36.0, b: rim.36.4, section: batten}
  - {id: batten.477, a: rim.36.0, b: rim.36.2, section: batten}
  - {id: batten.478, a: rim.36.2, b: rim.36.4, section: batten}
  - {id: batten.479, a: rim.36.4, b: rim.36.6, section: batten}
  - {id: batten.480, a: rim.36.6, b: rim.36.0, section: batten}
  - {id: chord.288, a: rim.36.0, b: rim.37.0, section: chord}
  - {id: diagonal.288, a: rim.36.0, b: rim.37.1, section: diagonal}
  - {id: chord.289, a: rim.36.1, b: rim.37.1, section: chord}
  - {id: diagonal.289, a: rim.36.2, b: rim.37.1, section: diagonal}
  - {id: chord.290, a: rim.36.2, b: rim.37.2, section: chord}
  - {id: diagonal.290, a: rim.36.2, b: rim.37.3, section: diagonal}
  - {id: chord.291, a: rim.36.3, b: rim.37.3, section: chord}
  - {id: diagonal.291, a: rim.36.4, b: rim.37.3, section: diagonal}
  - {id: chord.292, a: rim.36.4, b: rim.37.4, section: chord}
  - {id: diagonal.292, a: rim.36.4, b: rim.37.5, section: diagonal}
  - {id: chord.293, a: rim.36.5, b: rim.37.5, section: chord}
  - {id: diagonal.293, a: rim.36.6, b: rim.37.5, section: diagonal}
  - {id: chord.294, a: rim.36.6, b: rim.37.6, section: chord}
  - {id: diagonal.294, a: rim.36.6, b: rim.37.7, section: diagonal}
  - {id: chord.295, a: rim.36.7, b: rim.37.7, section: chord}
  - {id: diagonal.295, a: rim.36.0, b: rim.37.7, section: diagonal}
  - {id: batten.481, a: rim.37.0, b: rim.37.1, section: batten}
  - {id: batten.482, a: rim.37.1, b: rim.37.2, section: batten}
  - {id: batten.483, a: rim.37.2, b: rim.37.3, section: batten}
  - {id: batten.484, a: rim.37.3, b: rim.37.4, section: batten}
  - {id: batten.485, a: rim.37.4, b: rim.37.5, section: batten}
  - {id: batten.486, a: rim.37.5, b: rim.37.6, section: batten}
  - {id: batten.487, a: rim.37.6, b: rim.37.7, section: batten}
  - {id: batten.488, a: rim.37.7, b: rim.37.0, section: batten}
  - {id: batten.489, a: rim.37.0, b: rim.37.4, section: batten}
  - {id: batten.490, a: rim.37.0, b: rim.37.2, section: batten}
  - {id: batten.491, a: rim.37.2, b: rim.37.4, section: batten}
  - {id: batten.492, a: rim.37.4, b: rim.37.6, section: batten}
  - {id: batten.493, a: rim.37.6, b: rim.37.0, section: batten}
  - {id: chord.296, a: rim.37.0, b: rim.38.0, section: chord}
  - {id: diagonal.296, a: rim.37.1, b: rim.38.0, section: diagonal}
  - {id: chord.297, a: rim.37.1, b: rim.38.1, section: chord}
  - {id: diagonal.297, a: rim.37.1, b: rim.38.2, section: diagonal}
  - {id: chord.298, a: rim.37.2, b: rim.38.2, section: chord}
  - {id: diagonal.298, a: rim.37.3, b: rim.38.2, section: diagonal}
  - {id: chord.299, a: rim.37.3, b: rim.38.3, section: chord}
  - {id: diagonal.299, a: rim.37.3, b: rim.38.4, section: diagonal}
  - {id: chord.300, a: rim.37.4, b: rim.38.4, section: chord}
  - {id: diagonal.300, a: rim.37.5, b: rim.38.4, section: diagonal}
  - {id: chord.301, a: rim.37.5, b: rim.38.5, section: chord}
  - {id: diagonal.301, a: rim.37.5, b: rim.38.6, section: diagonal}
  - {id: chord.302, a: rim.37.6, b: rim.38.6, section: chord}
  - {id: diagonal.302, a: rim.37.7, b: rim.38.6, section: diagonal}
  - {id: chord.303, a: rim.37.7, b: rim.38.7, section: chord}
  - {id: diagonal.303, a: rim.37.7, b: rim.38.0, section: diagonal}
  - {id: batten.494, a: rim.38.0, b: rim.38.1, section: batten}
  - {id: batten.495, a: rim.38.1, b: rim.38.2, section: batten}
  - {id: batten.496, a: rim.38.2, b: rim.38.3, section: batten}
  - {id: batten.497, a: rim.38.3, b: rim.38.4, section: batten}
  - {id: batten.498, a: rim.38.4, b: rim.38.5, section: batten}
  - {id: batten.499, a: rim.38.5, b: rim.38.6, section: batten}
  - {id: batten.500, a: rim.38.6, b: rim.38.7, section: batten}
  - {id: batten.501, a: rim.38.7, b: rim.38.0, section: batten}
  - {id: batten.502, a: rim.38.0, b: rim.38.4, section: batten}
  - {id: batten.503, a: rim.38.0, b: rim.38.2, section: batten}
  - {id: batten.504, a: rim.38.2, b: rim.38.4, section: batten}
  - {id: batten.505, a: rim.38.4, b: rim.38.6, section: batten}
  - {id: batten.506, a: rim.38.6, b: rim.38.0, section: batten}
  - {id: chord.304, a: rim.38.0, b: rim.39.0, section: chord}
  - {id: diagonal.304, a: rim.38.0, b: rim.39.1, section: diagonal}
  - {id: chord.305, a: rim.38.1, b: rim.39.1, section: chord}
  - {id: diagonal.305, a: rim.38.2, b: rim.39.1, section: diagonal}
  - {id: chord.306, a: rim.38.2, b: rim.39.2, section: chord}
  - {id: diagonal.306, a: rim.38.2, b: rim.39.3, section: diagonal}
  - {id: chord.307, a: rim.38.3, b: rim.39.3, section: chord}
  - {id: diagonal.307, a: rim.38.4, b: rim.39.3, section: diagonal}
  - {id: chord.308, a: rim.38.4, b: rim.39.4, section: chord}
  - {id: diagonal.308, a: rim.38.4, b: rim.39.5, section: diagonal}
  - {id: chord.309, a: rim.38.5, b: rim.39.5, section: chord}
  - {id: diagonal.309, a: rim.38.6, b: rim.39.5, section: diagonal}
  - {id: chord.310, a: rim.38.6, b: rim.39.6, section: chord}
  - {id: diagonal.310, a: rim.38.6, b: rim.39.7, section: diagonal}
  - {id: chord.311, a: rim.38.7, b: rim.39.7, section: chord}
  - {id: diagonal.311, a: rim.38.0, b: rim.39.7, section: diagonal}
  - {id: batten.507, a: rim.39.0, b: rim.39.1, section: batten}
  - {id: batten.508, a: rim.39.1, b: rim.39.2, section: batten}
  - {id: batten.509, a: rim.39.2, b: rim.39.3, section: batten}
  - {id: batten.510, a: rim.39.3, b: rim.39.4, section: batten}
  - {id: batten.511, a: rim.39.4, b: rim.39.5, section: batten}
  - {id: batten.512, a: rim.39.5, b: rim.39.6, section: batten}
  - {id: batten.513, a: rim.39.6, b: rim.39.7, section: batten}
  - {id: batten.514, a: rim.39.7, b: rim.39.0, section: batten}
  - {id: batten.515, a: rim.39.0, b: rim.39.4, section: batten}
  - {id: batten.516, a: rim.39.0, b: rim.39.2, section: batten}
  - {id: batten.517, a: rim.39.2, b: rim.39.4, section: batten}
  - {id: batten.518, a: rim.39.4, b: rim.39.6, section: batten}
  - {id: batten.519, a: rim.39.6, b: rim.39.0, section: batten}
  - {id: chord.312, a: rim.39.0, b: rim.40.0, section: chord}
  - {id: diagonal.312, a: rim.39.1, b: rim.40.0, section: diagonal}
  - {id: chord.313, a: rim.39.1, b: rim.40.1, section: chord}
  - {id: diagonal.313, a: rim.39.1, b: rim.40.2, section: diagonal}
  - {id: chord.314, a: rim.39.2, b: rim.40.2, section: chord}
  - {id: diagonal.314, a: rim.39.3, b: rim.40.2, section: diagonal}
  - {id: chord.315, a: rim.39.3, b: rim.40.3, section: chord}
  - {id: diagonal.315, a: rim.39.3, b: rim.40.4, section: diagonal}
  - {id: chord.316, a: rim.39.4, b: rim.40.4, section: chord}
  - {id: diagonal.316, a: rim.39.5, b: rim.40.4, section: diagonal}
  - {id: chord.317, a: rim.39.5, b: rim.40.5, section: chord}
  - {id: diagonal.317, a: rim.39.5, b: rim.40.6, section: diagonal}
  - {id: chord.318, a: rim.39.6, b: rim.40.6, section: chord}
  - {id: diagonal.318, a: rim.39.7, b: rim.40.6, section: diagonal}
  - {id: chord.319, a: rim.39.7, b: rim.40.7, section: chord}
  - {id: diagonal.319, a: rim.39.7, b: rim.40.0, section: diagonal}
  - {id: batten.520, a: rim.40.0, b: rim.40.1, section: batten}
  - {id: batten.521, a: rim.40.1, b: rim.40.2, section: batten}
  - {id: batten.522, a: rim.40.2, b: rim.40.3, section: batten}
  - {id: batten.523, a: rim.40.3, b: rim.40.4, section: batten}
  - {id: batten.524, a: rim.40.4, b: rim.40.5, section: batten}
  - {id: batten.525, a: rim.40.5, b: rim.40.6, section: batten}
  - {id: batten.526, a: rim.40.6, b: rim.40.7, section: batten}
  - {id: batten.527, a: rim.40.7, b: rim.40.0, section: batten}
  - {id: batten.528, a: rim.40.0, b: rim.40.4, section: batten}
  - {id: batten.529, a: rim.40.0, b: rim.40.2, section: batten}
  - {id: batten.530, a: rim.40.2, b: rim.40.4, section: batten}
  - {id: batten.531, a: rim.40.4, b: rim.40.6, section: batten}
  - {id: batten.532, a: rim.40.6, b: rim.40.0, section: batten}
  - {id: chord.320, a: rim.40.0, b: rim.41.0, section: chord}
  - {id: diagonal.320, a: rim.40.0, b: rim.41.1, section: diagonal}
  - {id: chord.321, a: rim.40.1, b: rim.41.1, section: chord}
  - {id: diagonal.321, a: rim.40.2, b: rim.41.1, section: diagonal}
  - {id: chord.322, a: rim.40.2, b: rim.41.2, section: chord}
  - {id: diagonal.322, a: rim.40.2, b: rim.41.3, section: diagonal}
  - {id: chord.323, a: rim.40.3, b: rim.41.3, section: chord}
  - {id: diagonal.323, a: rim.40.4, b: rim.41.3, section: diagonal}
  - {id: chord.324, a: rim.40.4, b: rim.41.4, section: chord}
  - {id: diagonal.324, a: rim.40.4, b: rim.41.5, section: diagonal}
  - {id: chord.325, a: rim.40.5, b: rim.41.5, section: chord}
  - {id: diagonal.325, a: rim.40.6, b: rim.41.5, section: diagonal}
  - {id: chord.326, a: rim.40.6, b: rim.41.6, section: chord}
  - {id: diagonal.326, a: rim.40.6, b: rim.41.7, section: diagonal}
  - {id: chord.327, a: rim.40.7, b: rim.41.7, section: chord}
  - {id: diagonal.327, a: rim.40.0, b: rim.41.7, section: diagonal}
  - {id: batten.533, a: rim.41.0, b: rim.41.1, section: batten}
  - {id: batten.534, a: rim.41.1, b: rim.41.2, section: batten}
  - {id: batten.535, a: rim.41.2, b: rim.41.3, section: batten}
  - {id: batten.536, a: rim.41.3, b: rim.41.4, section: batten}
  - {id: batten.537, a: rim.41.4, b: rim.41.5, section: batten}
  - {id: batten.538, a: rim.41.5, b: rim.41.6, section: batten}
  - {id: batten.539, a: rim.41.6, b: rim.41.7, section: batten}
  - {id: batten.540, a: rim.41.7, b: rim.41.0, section: batten}
  - {id: batten.541, a: rim.41.0, b: rim.41.4, section: batten}
  - {id: batten.542, a: rim.41.0, b: rim.41.2, section: batten}
  - {id: batten.543, a: rim.41.2, b: rim.41.4, section: batten}
  - {id: batten.544, a: rim.41.4, b: rim.41.6, section: batten}
  - {id: batten.545, a: rim.41.6, b: rim.41.0, section: batten}
  - {id: chord.328, a: rim.41.0, b: rim.42.0, section: chord}
  - {id: diagonal.328, a: rim.41.1, b: rim.42.0, section: diagonal}
  - {id: chord.329, a: rim.41.1, b: rim.42.1, section: chord}
  - {id: diagonal.329, a: rim.41.1, b: rim.42.2, section: diagonal}
  - {id: chord.330, a: rim.41.2, b: rim.42.2, section: chord}
  - {id: diagonal.330, a: rim.41.3, b: rim.42.2, section: diagonal}
  - {id: chord.331, a: rim.41.3, b: rim.42.3, section: chord}
  - {id: diagonal.331, a: rim.41.3, b: rim.42.4, section: diagonal}
  - {id: chord.332, a: rim.41.4, b: rim.42.4, section: chord}
  - {id: diagonal.332, a: rim.41.5, b: rim.42.4, section: diagonal}
  - {id: chord.333, a: rim.41.5, b: rim.42.5, section: chord}
  - {id: diagonal.333, a: rim.41.5, b: rim.42.6, section: diagonal}
  - {id: chord.334, a: rim.41.6, b: rim.42.6, section: chord}
  - {id: diagonal.334, a: rim.41.7, b: rim.42.6, section: diagonal}
  - {id: chord.335, a: rim.41.7, b: rim.42.7, section: chord}
  - {id: diagonal.335, a: rim.41.7, b: rim.42.0, section: diagonal}
  - {id: batten.546, a: rim.42.0, b: rim.42.1, section: batten}
  - {id: batten.547, a: rim.42.1, b: rim.42.2, section: batten}
  - {id: batten.548, a: rim.42.2, b: rim.42.3, section: batten}
  - {id: batten.549, a: rim.42.3, b: rim.42.4, section: batten}
  - {id: batten.550, a: rim.42.4, b: rim.42.5, section: batten}
  - {id: batten.551, a: rim.42.5, b: rim.42.6, section: batten}
  - {id: batten.552, a: rim.42.6, b: rim.42.7, section: batten}
  - {id: batten.553, a: rim.42.7, b: rim.42.0, section: batten}
  - {id: batten.554, a: rim.42.0, b: rim.42.4, section: batten}
  - {id: batten.555, a: rim.42.0, b: rim.42.2, section: batten}
  - {id: batten.556, a: rim.42.2, b: rim.42.4, section: batten}
  - {id: batten.557, a: rim.42.4, b: rim.42.6, section: batten}
  - {id: batten.558, a: rim.42.6, b: rim.42.0, section: batten}
  - {id: chord.336, a: rim.42.0, b: rim.43.0, section: chord}
  - {id: diagonal.336, a: rim.42.0, b: rim.43.1, section: diagonal}
  - {id: chord.337, a: rim.42.1, b: rim.43.1, section: chord}
  - {id: diagonal.337, a: rim.42.2, b: rim.43.1, section: diagonal}
  - {id: chord.338, a: rim.42.2, b: rim.43.2, section: chord}
  - {id: diagonal.338, a: rim.42.2, b: rim.43.3, section: diagonal}
  - {id: chord.339, a: rim.42.3, b: rim.43.3, section: chord}
  - {id: diagonal.339, a: rim.42.4, b: rim.43.3, section: diagonal}
  - {id: chord.340, a: rim.42.4, b: rim.43.4, section: chord}
  - {id: diagonal.340, a: rim.42.4, b: rim.43.5, section: diagonal}
  - {id: chord.341, a: rim.42.5, b: rim.43.5, section: chord}
  - {id: diagonal.341, a: rim.42.6, b: rim.43.5, section: diagonal}
  - {id: chord.342, a: rim.42.6, b: rim.43.6, section: chord}
  - {id: diagonal.342, a: rim.42.6, b: rim.43.7, section: diagonal}
  - {id: chord.343, a: rim.42.7, b: rim.43.7, section: chord}
  - {id: diagonal.343, a: rim.42.0, b: rim.43.7, section: diagonal}
  - {id: batten.559, a: rim.43.0, b: rim.43.1, section: batten}
  - {id: batten.560, a: rim.43.1, b: rim.43.2, section: batten}
  - {id: batten.561, a: rim.43.2, b: rim.43.3, section: batten}
  - {id: batten.562, a: rim.43.3, b: rim.43.4, section: batten}
  - {id: batten.563, a: rim.43.4, b: rim.43.5, section: batten}
  - {id: batten.564, a: rim.43.5, b: rim.43.6, section: batten}
  - {id: batten.565, a: rim.43.6, b: rim.43.7, section: batten}
  - {id: batten.566, a: rim.43.7, b: rim.43.0, section: batten}
  - {id: batten.567, a: rim.43.0, b: rim.43.4, section: batten}
  - {id: batten.568, a: rim.43.0, b: rim.43.2, section: batten}
  - {id: batten.569, a: rim.43.2, b: rim.43.4, section: batten}
  - {id: batten.570, a: rim.43.4, b: rim.43.6, section: batten}
  - {id: batten.571, a: rim.43.6, b: rim.43.0, section: batten}
  - {id: chord.344, a: rim.43.0, b: rim.44.0, section: chord}
  - {id: diagonal.344, a: rim.43.1, b: rim.44.0, section: diagonal}
  - {id: chord.345, a: rim.43.1, b: rim.44.1, section: chord}
  - {id: diagonal.345, a: rim.43.1, b: rim.44.2, section: diagonal}
  - {id: chord.346, a: rim.43.2, b: rim.44.2, section: chord}
  - {id: diagonal.346, a: rim.43.3, b: rim.44.2, section: diagonal}
  - {id: chord.347, a: rim.43.3, b: rim.44.3, section: chord}
  - {id: diagonal.347, a: rim.43.3, b: rim.44.4, section: diagonal}
  - {id: chord.348, a: rim.43.4, b: rim.44.4, section: chord}
  - {id: diagonal.348, a: rim.43.5, b: rim.44.4, section: diagonal}
  - {id: chord.349, a: rim.43.5, b: rim.44.5, section: chord}
  - {id: diagonal.349, a: rim.43.5, b: rim.44.6, section: diagonal}
  - {id: chord.350, a: rim.43.6, b: rim.44.6, section: chord}
  - {id: diagonal.350, a: rim.43.7, b: rim.44.6, section: diagonal}
  - {id: chord.351, a: rim.43.7, b: rim.44.7, section: chord}
  - {id: diagonal.351, a: rim.43.7, b: rim.44.0, section: diagonal}
  - {id: batten.572, a: rim.44.0, b: rim.44.1, section: batten}
  - {id: batten.573, a: rim.44.1, b: rim.44.2, section: batten}
  - {id: batten.574, a: rim.44.2, b: rim.44.3, section: batten}
  - {id: batten.575, a: rim.44.3, b: rim.44.4, section: batten}
  - {id: batten.576, a: rim.44.4, b: rim.44.5, section: batten}
  - {id: batten.577, a: rim.44.5, b: rim.44.6, section: batten}
  - {id: batten.578, a: rim.44.6, b: rim.44.7, section: batten}
  - {id: batten.579, a: rim.44.7, b: rim.44.0, section: batten}
  - {id: batten.580, a: rim.44.0, b: rim.44.4, section: batten}
  - {id: batten.581, a: rim.44.0, b: rim.44.2, section: batten}
  - {id: batten.582, a: rim.44.2, b: rim.44.4, section: batten}
  - {id: batten.583, a: rim.44.4, b: rim.44.6, section: batten}
  - {id: batten.584, a: rim.44.6, b: rim.44.0, section: batten}
  - {id: chord.352, a: rim.44.0, b: rim.45.0, section: chord}
  - {id: diagonal.352, a: rim.44.0, b: rim.45.1, section: diagonal}
  - {id: chord.353, a: rim.44.1, b: rim.45.1, section: chord}
  - {id: diagonal.353, a: rim.44.2, b: rim.45.1, section: diagonal}
  - {id: chord.354, a: rim.44.2, b: rim.45.2, section: chord}
  - {id: diagonal.354, a: rim.44.2, b: rim.45.3, section: diagonal}
  - {id: chord.355, a: rim.44.3, b: rim.45.3, section: chord}
  - {id: diagonal.355, a: rim.44.4, b: rim.45.3, section: diagonal}
  - {id: chord.356, a: rim.44.4, b: rim.45.4, section: chord}
  - {id: diagonal.356, a: rim.44.4, b: rim.45.5, section: diagonal}
  - {id: chord.357, a: rim.44.5, b: rim.45.5, section: chord}
  - {id: diagonal.357, a: rim.44.6, b: rim.45.5, section: diagonal}
  - {id: chord.358, a: rim.44.6, b: rim.45.6, section: chord}
  - {id: diagonal.358, a: rim.44.6, b: rim.45.7, section: diagonal}
  - {id: chord.359, a: rim.44.7, b: rim.45.7, section: chord}
  - {id: diagonal.359, a: rim.44.0, b: rim.45.7, section: diagonal}
  - {id: batten.585, a: rim.45.0, b: rim.45.1, section: batten}
  - {id: batten.586, a: rim.45.1, b: rim.45.2, section: batten}
  - {id: batten.587, a: rim.45.2, b: rim.45.3, section: batten}
  - {id: batten.588, a: rim.45.3, b: rim.45.4, section: batten}
  - {id: batten.589, a: rim.45.4, b: rim.45.5, section: batten}
  - {id: batten.590, a: rim.45.5, b: rim.45.6, section: batten}
  - {id: batten.591, a: rim.45.6, b: rim.45.7, section: batten}
  - {id: batten.592, a: rim.45.7, b: rim.45.0, section: batten}
  - {id: batten.593, a: rim.45.0, b: rim.45.4, section: batten}
  - {id: batten.594, a: rim.45.0, b: rim.45.2, section: batten}
  - {id: batten.595, a: rim.45.2, b: rim.45.4, section: batten}
  - {id: batten.596, a: rim.45.4, b: rim.45.6, section: batten}
  - {id: batten.597, a: rim.45.6, b: rim.45.0, section: batten}
  - {id: chord.360, a: rim.45.0, b: rim.46.0, section: chord}
  - {id: diagonal.360, a: rim.45.1, b: rim.46.0, section: diagonal}
  - {id: chord.361, a: rim.45.1, b: rim.46.1, section: chord}
  - {id: diagonal.361, a: rim.45.1, b: rim.46.2, section: diagonal}
  - {id: chord.362, a: rim.45.2, b: rim.46.2, section: chord}
  - {id: diagonal.362, a: rim.45.3, b: rim.46.2, section: diagonal}
  - {id: chord.363, a: rim.45.3, b: rim.46.3, section: chord}
  - {id: diagonal.363, a: rim.45.3, b: rim.46.4, section: diagonal}
  - {id: chord.364, a: rim.45.4, b: rim.46.4, section: chord}
  - {id: diagonal.364, a: rim.45.5, b: rim.46.4, section: diagonal}
  - {id: chord.365, a: rim.45.5, b: rim.46.5, section: chord}
  - {id: diagonal.365, a: rim.45.5, b: rim.46.6, section: diagonal}
  - {id: chord.366, a: rim.45.6, b: rim.46.6, section: chord}
  - {id: diagonal.366, a: rim.45.7, b: rim.46.6, section: diagonal}
  - {id: chord.367, a: rim.45.7, b: rim.46.7, section: chord}
  - {id: diagonal.367, a: rim.45.7, b: rim.46.0, section: diagonal}
  - {id: batten.598, a: rim.46.0, b: rim.46.1, section: batten}
  - {id: batten.599, a: rim.46.1, b: rim.46.2, section: batten}
  - {id: batten.600, a: rim.46.2, b: rim.46.3, section: batten}
  - {id: batten.601, a: rim.46.3, b: rim.46.4, section: batten}
  - {id: batten.602, a: rim.46.4, b: rim.46.5, section: batten}
  - {id: batten.603, a: rim.46.5, b: rim.46.6, section: batten}
  - {id: batten.604, a: rim.46.6, b: rim.46.7, section: batten}
  - {id: batten.605, a: rim.46.7, b: rim.46.0, section: batten}
  - {id: batten.606, a: rim.46.0, b: rim.46.4, section: batten}
  - {id: batten.607, a: rim.46.0, b: rim.46.2, section: batten}
  - {id: batten.608, a: rim.46.2, b: rim.46.4, section: batten}
  - {id: batten.609, a: rim.46.4, b: rim.46.6, section: batten}
  - {id: batten.610, a: rim.46.6, b: rim.46.0, section: batten}
  - {id: chord.368, a: rim.46.0, b: rim.47.0, section: chord}
  - {id: diagonal.368, a: rim.46.0, b: rim.47.1, section: diagonal}
  - {id: chord.369, a: rim.46.1, b: rim.47.1, section: chord}
  - {id: diagonal.369, a: rim.46.2, b: rim.47.1, section: diagonal}
  - {id: chord.370, a: rim.46.2, b: rim.47.2, section: chord}
  - {id: diagonal.370, a: rim.46.2, b: rim.47.3, section: diagonal}
  - {id: chord.371, a: rim.46.3, b: rim.47.3, section: chord}
  - {id: diagonal.371, a: rim.46.4, b: rim.47.3, section: diagonal}
  - {id: chord.372, a: rim.46.4, b: rim.47.4, section: chord}
  - {id: diagonal.372, a: rim.46.4, b: rim.47.5, section: diagonal}
  - {id: chord.373, a: rim.46.5, b: rim.47.5, section: chord}
  - {id: diagonal.373, a: rim.46.6, b: rim.47.5, section: diagonal}
  - {id: chord.374, a: rim.46.6, b: rim.47.6, section: chord}
  - {id: diagonal.374, a: rim.46.6, b: rim.47.7, section: diagonal}
  - {id: chord.375, a: rim.46.7, b: rim.47.7, section: chord}
  - {id: diagonal.375, a: rim.46.0, b: rim.47.7, section: diagonal}
  - {id: batten.611, a: rim.47.0, b: rim.47.1, section: batten}
  - {id: batten.612, a: rim.47.1, b: rim.47.2, section: batten}
  - {id: batten.613, a: rim.47.2, b: rim.47.3, section: batten}
  - {id: batten.614, a: rim.47.3, b: rim.47.4, section: batten}
  - {id: batten.615, a: rim.47.4, b: rim.47.5, section: batten}
  - {id: batten.616, a: rim.47.5, b: rim.47.6, section: batten}
  - {id: batten.617, a: rim.47.6, b: rim.47.7, section: batten}
  - {id: batten.618, a: rim.47.7, b: rim.47.0, section: batten}
  - {id: batten.619, a: rim.47.0, b: rim.47.4, section: batten}
  - {id: batten.620, a: rim.47.0, b: rim.47.2, section: batten}
  - {id: batten.621, a: rim.47.2, b: rim.47.4, section: batten}
  - {id: batten.622, a: rim.47.4, b: rim.47.6, section: batten}
  - {id: batten.623, a: rim.47.6, b: rim.47.0, section: batten}
  - {id: chord.376, a: rim.47.0, b: rim.48.0, section: chord}
  - {id: diagonal.376, a: rim.47.1, b: rim.48.0, section: diagonal}
  - {id: chord.377, a: rim.47.1, b: rim.48.1, section: chord}
  - {id: diagonal.377, a: rim.47.1, b: rim.48.2, section: diagonal}
  - {id: chord.378, a: rim.47.2, b: rim.48.2, section: chord}
  - {id: diagonal.378, a: rim.47.3, b: rim.48.2, section: diagonal}
  - {id: chord.379, a: rim.47.3, b: rim.48.3, section: chord}
  - {id: diagonal.379, a: rim.47.3, b: rim.48.4, section: diagonal}
  - {id: chord.380, a: rim.47.4, b: rim.48.4, section: chord}
  - {id: diagonal.380, a: rim.47.5, b: rim.48.4, section: diagonal}
  - {id: chord.381, a: rim.47.5, b: rim.48.5, section: chord}
  - {id: diagonal.381, a: rim.47.5, b: rim.48.6, section: diagonal}
  - {id: chord.382, a: rim.47.6, b: rim.48.6, section: chord}
  - {id: diagonal.382, a: rim.47.7, b: rim.48.6, section: diagonal}
  - {id: chord.383, a: rim.47.7, b: rim.48.7, section: chord}
  - {id: diagonal.383, a: rim.47.7, b: rim.48.0, section: diagonal}
  - {id: batten.624, a: rim.48.0, b: rim.48.1, section: batten}
  - {id: batten.625, a: rim.48.1, b: rim.48.2, section: batten}
  - {id: batten.626, a: rim.48.2, b: rim.48.3, section: batten}
  - {id: batten.627, a: rim.48.3, b: rim.48.4, section: batten}
  - {id: batten.628, a: rim.48.4, b: rim.48.5, section: batten}
  - {id: batten.629, a: rim.48.5, b: rim.48.6, section: batten}
  - {id: batten.630, a: rim.48.6, b: rim.48.7, section: batten}
  - {id: batten.631, a: rim.48.7, b: rim.48.0, section: batten}
  - {id: batten.632, a: rim.48.0, b: rim.48.4, section: batten}
  - {id: batten.633, a: rim.48.0, b: rim.48.2, section: batten}
  - {id: batten.634, a: rim.48.2, b: rim.48.4, section: batten}
  - {id: batten.635, a: rim.48.4, b: rim.48.6, section: batten}
  - {id: batten.636, a: rim.48.6, b: rim.48.0, section: batten}
  - {id: chord.384, a: rim.48.0, b: rim.49.0, section: chord}
  - {id: diagonal.384, a: rim.48.0, b: rim.49.1, section: diagonal}
  - {id: chord.385, a: rim.48.1, b: rim.49.1, section: chord}
  - {id: diagonal.385, a: rim.48.2, b: rim.49.1, section: diagonal}
  - {id: chord.386, a: rim.48.2, b: rim.49.2, section: chord}
  - {id: diagonal.386, a: rim.48.2, b: rim.49.3, section: diagonal}
  - {id: chord.387, a: rim.48.3, b: rim.49.3, section: chord}
  - {id: diagonal.387, a: rim.48.4, b: rim.49.3, section: diagonal}
  - {id: chord.388, a: rim.48.4, b: rim.49.4, section: chord}
  - {id: diagonal.388, a: rim.48.4, b: rim.49.5, section: diagonal}
  - {id: chord.389, a: rim.48.5, b: rim.49.5, section: chord}
  - {id: diagonal.389, a: rim.48.6, b: rim.49.5, section: diagonal}
  - {id: chord.390, a: rim.48.6, b: rim.49.6, section: chord}
  - {id: diagonal.390, a: rim.48.6, b: rim.49.7, section: diagonal}
  - {id: chord.391, a: rim.48.7, b: rim.49.7, section: chord}
  - {id: diagonal.391, a: rim.48.0, b: rim.49.7, section: diagonal}
  - {id: batten.637, a: rim.49.0, b: rim.49.1, section: batten}
  - {id: batten.638, a: rim.49.1, b: rim.49.2, section: batten}
  - {id: batten.639, a: rim.49.2, b: rim.49.3, section: batten}
  - {id: batten.640, a: rim.49.3, b: rim.49.4, section: batten}
  - {id: batten.641, a: rim.49.4, b: rim.49.5, section: batten}
  - {id: batten.642, a: rim.49.5, b: rim.49.6, section: batten}
  - {id: batten.643, a: rim.49.6, b: rim.49.7, section: batten}
  - {id: batten.644, a: rim.49.7, b: rim.49.0, section: batten}
  - {id: batten.645, a: rim.49.0, b: rim.49.4, section: batten}
  - {id: batten.646, a: rim.49.0, b: rim.49.2, section: batten}
  - {id: batten.647, a: rim.49.2, b: rim.49.4, section: batten}
  - {id: batten.648, a: rim.49.4, b: rim.49.6, section: batten}
  - {id: batten.649, a: rim.49.6, b: rim.49.0, section: batten}
  - {id: chord.392, a: rim.49.0, b: rim.50.0, section: chord}
  - {id: diagonal.392, a: rim.49.1, b: rim.50.0, section: diagonal}
  - {id: chord.393, a: rim.49.1, b: rim.50.1, section: chord}
  - {id: diagonal.393, a: rim.49.1, b: rim.50.2, section: diagonal}
  - {id: chord.394, a: rim.49.2, b: rim.50.2, section: chord}
  - {id: diagonal.394, a: rim.49.3, b: rim.50.2, section: diagonal}
  - {id: chord.395, a: rim.49.3, b: rim.50.3, section: chord}
  - {id: diagonal.395, a: rim.49.3, b: rim.50.4, section: diagonal}
  - {id: chord.396, a: rim.49.4, b: rim.50.4, section: chord}
  - {id: diagonal.396, a: rim.49.5, b: rim.50.4, section: diagonal}
  - {id: chord.397, a: rim.49.5, b: rim.50.5, section: chord}
  - {id: diagonal.397, a: rim.49.5, b: rim.50.6, section: diagonal}
  - {id: chord.398, a: rim.49.6, b: rim.50.6, section: chord}
  - {id: diagonal.398, a: rim.49.7, b: rim.50.6, section: diagonal}
  - {id: chord.399, a: rim.49.7, b: rim.50.7, section: chord}
  - {id: diagonal.399, a: rim.49.7, b: rim.50.0, section: diagonal}
  - {id: batten.650, a: rim.50.0, b: rim.50.1, section: batten}
  - {id: batten.651, a: rim.50.1, b: rim.50.2, section: batten}
  - {id: batten.652, a: rim.50.2, b: rim.50.3, section: batten}
  - {id: batten.653, a: rim.50.3, b: rim.50.4, section: batten}
  - {id: batten.654, a: rim.50.4, b: rim.50.5, section: batten}
  - {id: batten.655, a: rim.50.5, b: rim.50.6, section: batten}
  - {id: batten.656, a: rim.50.6, b: rim.50.7, section: batten}
  - {id: batten.657, a: rim.50.7, b: rim.50.0, section: batten}
  - {id: batten.658, a: rim.50.0, b: rim.50.4, section: batten}
  - {id: batten.659, a: rim.50.0, b: rim.50.2, section: batten}
  - {id: batten.660, a: rim.50.2, b: rim.50.4, section: batten}
  - {id: batten.661, a: rim.50.4, b: rim.50.6, section: batten}
  - {id: batten.662, a: rim.50.6, b: rim.50.0, section: batten}
  - {id: chord.400, a: rim.50.0, b: rim.51.0, section: chord}
  - {id: diagonal.400, a: rim.50.0, b: rim.51.1, section: diagonal}
  - {id: chord.401, a: rim.50.1, b: rim.51.1, section: chord}
  - {id: diagonal.401, a: rim.50.2, b: rim.51.1, section: diagonal}
  - {id: chord.402, a: rim.50.2, b: rim.51.2, section: chord}
  - {id: diagonal.402, a: rim.50.2, b: rim.51.3, section: diagonal}
  - {id: chord.403, a: rim.50.3, b: rim.51.3, section: chord}
  - {id: diagonal.403, a: rim.50.4, b: rim.51.3, section: diagonal}
  - {id: chord.404, a: rim.50.4, b: rim.51.4, section: chord}
  - {id: diagonal.404, a: rim.50.4, b: rim.51.5, section: diagonal}
  - {id: chord.405, a: rim.50.5, b: rim.51.5, section: chord}
  - {id: diagonal.405, a: rim.50.6, b: rim.51.5, section: diagonal}
  - {id: chord.406, a: rim.50.6, b: rim.51.6, section: chord}
  - {id: diagonal.406, a: rim.50.6, b: rim.51.7, section: diagonal}
  - {id: chord.407, a: rim.50.7, b: rim.51.7, section: chord}
  - {id: diagonal.407, a: rim.50.0, b: rim.51.7, section: diagonal}
  - {id: batten.663, a: rim.51.0, b: rim.51.1, section: batten}
  - {id: batten.664, a: rim.51.1, b: rim.51.2, section: batten}
  - {id: batten.665, a: rim.51.2, b: rim.51.3, section: batten}
  - {id: batten.666, a: rim.51.3, b: rim.51.4, section: batten}
  - {id: batten.667, a: rim.51.4, b: rim.51.5, section: batten}
  - {id: batten.668, a: rim.51.5, b: rim.51.6, section: batten}
  - {id: batten.669, a: rim.51.6, b: rim.51.7, section: batten}
  - {id: batten.670, a: rim.51.7, b: rim.51.0, section: batten}
  - {id: batten.671, a: rim.51.0, b: rim.51.4, section: batten}
  - {id: batten.672, a: rim.51.0, b: rim.51.2, section: batten}
  - {id: batten.673, a: rim.51.2, b: rim.51.4, section: batten}
  - {id: batten.674, a: rim.51.4, b: rim.51.6, section: batten}
  - {id: batten.675, a: rim.51.6, b: rim.51.0, section: batten}
  - {id: chord.408, a: rim.51.0, b: rim.52.0, section: chord}
  - {id: diagonal.408, a: rim.51.1, b: rim.52.0, section: diagonal}
  - {id: chord.409, a: rim.51.1, b: rim.52.1, section: chord}
  - {id: diagonal.409, a: rim.51.1, b: rim.52.2, section: diagonal}
  - {id: chord.410, a: rim.51.2, b: rim.52.2, section: chord}
  - {id: diagonal.410, a: rim.51.3, b: rim.52.2, section: diagonal}
  - {id: chord.411, a: rim.51.3, b: rim.52.3, section: chord}
  - {id: diagonal.411, a: rim.51.3, b: rim.52.4, section: diagonal}
  - {id: chord.412, a: rim.51.4, b: rim.52.4, section: chord}
  - {id: diagonal.412, a: rim.51.5, b: rim.52.4, section: diagonal}
  - {id: chord.413, a: rim.51.5, b: rim.52.5, section: chord}
  - {id: diagonal.413, a: rim.51.5, b: rim.52.6, section: diagonal}
  - {id: chord.414, a: rim.51.6, b: rim.52.6, section: chord}
  - {id: diagonal.414, a: rim.51.7, b: rim.52.6, section: diagonal}
  - {id: chord.415, a: rim.51.7, b: rim.52.7, section: chord}
  - {id: diagonal.415, a: rim.51.7, b: rim.52.0, section: diagonal}
  - {id: batten.676, a: rim.52.0, b: rim.52.1, section: batten}
  - {id: batten.677, a: rim.52.1, b: rim.52.2, section: batten}
  - {id: batten.678, a: rim.52.2, b: rim.52.3, section: batten}
  - {id: batten.679, a: rim.52.3, b: rim.52.4, section: batten}
  - {id: batten.680, a: rim.52.4, b: rim.52.5, section: batten}
  - {id: batten.681, a: rim.52.5, b: rim.52.6, section: batten}
  - {id: batten.682, a: rim.52.6, b: rim.52.7, section: batten}
  - {id: batten.683, a: rim.52.7, b: rim.52.0, section: batten}
  - {id: batten.684, a: rim.52.0, b: rim.52.4, section: batten}
  - {id: batten.685, a: rim.52.0, b: rim.52.2, section: batten}
  - {id: batten.686, a: rim.52.2, b: rim.52.4, section: batten}
  - {id: batten.687, a: rim.52.4, b: rim.52.6, section: batten}
  - {id: batten.688, a: rim.52.6, b: rim.52.0, section: batten}
  - {id: chord.416, a: rim.52.0, b: rim.53.0, section: chord}
  - {id: diagonal.416, a: rim.52.0, b: rim.53.1, section: diagonal}
  - {id: chord.417, a: rim.52.1, b: rim.53.1, section: chord}
  - {id: diagonal.417, a: rim.52.2, b: rim.53.1, section: diagonal}
  - {id: chord.418, a: rim.52.2, b: rim.53.2, section: chord}
  - {id: diagonal.418, a: rim.52.2, b: rim.53.3, section: diagonal}
  - {id: chord.419, a: rim.52.3, b: rim.53.3, section: chord}
  - {id: diagonal.419, a: rim.52.4, b: rim.53.3, section: diagonal}
  - {id: chord.420, a: rim.52.4, b: rim.53.4, section: chord}
  - {id: diagonal.420, a: rim.52.4, b: rim.53.5, section: diagonal}
  - {id: chord.421, a: rim.52.5, b: rim.53.5, section: chord}
  - {id: diagonal.421, a: rim.52.6, b: rim.53.5, section: diagonal}
  - {id: chord.422, a: rim.52.6, b: rim.53.6, section: chord}
  - {id: diagonal.422, a: rim.52.6, b: rim.53.7, section: diagonal}
  - {id: chord.423, a: rim.52.7, b: rim.53.7, section: chord}
  - {id: diagonal.423, a: rim.52.0, b: rim.53.7, section: diagonal}
  - {id: batten.689, a: rim.53.0, b: rim.53.1, section: batten}
  - {id: batten.690, a: rim.53.1, b: rim.53.2, section: batten}
  - {id: batten.691, a: rim.53.2, b: rim.53.3, section: batten}
  - {id: batten.692, a: rim.53.3, b: rim.53.4, section: batten}
  - {id: batten.693, a: rim.53.4, b: rim.53.5, section: batten}
  - {id: batten.694, a: rim.53.5, b: rim.53.6, section: batten}
  - {id: batten.695, a: rim.53.6, b: rim.53.7, section: batten}
  - {id: batten.696, a: rim.53.7, b: rim.53.0, section: batten}
  - {id: batten.697, a: rim.53.0, b: rim.53.4, section: batten}
  - {id: batten.698, a: rim.53.0, b: rim.53.2, section: batten}
  - {id: batten.699, a: rim.53.2, b: rim.53.4, section: batten}
  - {id: batten.700, a: rim.53.4, b: rim.53.6, section: batten}
  - {id: batten.701, a: rim.53.6, b: rim.53.0, section: batten}
  - {id: chord.424, a: rim.53.0, b: rim.54.0, section: chord}
  - {id: diagonal.424, a: rim.53.1, b: rim.54.0, section: diagonal}
  - {id: chord.425, a: rim.53.1, b: rim.54.1, section: chord}
  - {id: diagonal.425, a: rim.53.1, b: rim.54.2, section: diagonal}
  - {id: chord.426, a: rim.53.2, b: rim.54.2, section: chord}
  - {id: diagonal.426, a: rim.53.3, b: rim.54.2, section: diagonal}
  - {id: chord.427, a: rim.53.3, b: rim.54.3, section: chord}
  - {id: diagonal.427, a: rim.53.3, b: rim.54.4, section: diagonal}
  - {id: chord.428, a: rim.53.4, b: rim.54.4, section: chord}
  - {id: diagonal.428, a: rim.53.5, b: rim.54.4, section: diagonal}
  - {id: chord.429, a: rim.53.5, b: rim.54.5, section: chord}
  - {id: diagonal.429, a: rim.53.5, b: rim.54.6, section: diagonal}
  - {id: chord.430, a: rim.53.6, b: rim.54.6, section: chord}
  - {id: diagonal.430, a: rim.53.7, b: rim.54.6, section: diagonal}
  - {id: chord.431, a: rim.53.7, b: rim.54.7, section: chord}
  - {id: diagonal.431, a: rim.53.7, b: rim.54.0, section: diagonal}
  - {id: batten.702, a: rim.54.0, b: rim.54.1, section: batten}
  - {id: batten.703, a: rim.54.1, b: rim.54.2, section: batten}
  - {id: batten.704, a: rim.54.2, b: rim.54.3, section: batten}
  - {id: batten.705, a: rim.54.3, b: rim.54.4, section: batten}
  - {id: batten.706, a: rim.54.4, b: rim.54.5, section: batten}
  - {id: batten.707, a: rim.54.5, b: rim.54.6, section: batten}
  - {id: batten.708, a: rim.54.6, b: rim.54.7, section: batten}
  - {id: batten.709, a: rim.54.7, b: rim.54.0, section: batten}
  - {id: batten.710, a: rim.54.0, b: rim.54.4, section: batten}
  - {id: batten.711, a: rim.54.0, b: rim.54.2, section: batten}
  - {id: batten.712, a: rim.54.2, b: rim.54.4, section: batten}
  - {id: batten.713, a: rim.54.4, b: rim.54.6, section: batten}
  - {id: batten.714, a: rim.54.6, b: rim.54.0, section: batten}
  - {id: chord.432, a: rim.54.0, b: rim.55.0, section: chord}
  - {id: diagonal.432, a: rim.54.0, b: rim.55.1, section: diagonal}
  - {id: chord.433, a: rim.54.1, b: rim.55.1, section: chord}
  - {id: diagonal.433, a: rim.54.2, b: rim.55.1, section: diagonal}
  - {id: chord.434, a: rim.54.2, b: rim.55.2, section: chord}
  - {id: diagonal.434, a: rim.54.2, b: rim.55.3, section: diagonal}
  - {id: chord.435, a: rim.54.3, b: rim.55.3, section: chord}
  - {id: diagonal.435, a: rim.54.4, b: rim.55.3, section: diagonal}
  - {id: chord.436, a: rim.54.4, b: rim.55.4, section: chord}
  - {id: diagonal.436, a: rim.54.4, b: rim.55.5, section: diagonal}
  - {id: chord.437, a: rim.54.5, b: rim.55.5, section: chord}
  - {id: diagonal.437, a: rim.54.6, b: rim.55.5, section: diagonal}
  - {id: chord.438, a: rim.54.6, b: rim.55.6, section: chord}
  - {id: diagonal.438, a: rim.54.6, b: rim.55.7, section: diagonal}
  - {id: chord.439, a: rim.54.7, b: rim.55.7, section: chord}
  - {id: diagonal.439, a: rim.54.0, b: rim.55.7, section: diagonal}
  - {id: batten.715, a: rim.55.0, b: rim.55.1, section: batten}
  - {id: batten.716, a: rim.55.1, b: rim.55.2, section: batten}
  - {id: batten.717, a: rim.55.2, b: rim.55.3, section: batten}
  - {id: batten.718, a: rim.55.3, b: rim.55.4, section: batten}
  - {id: batten.719, a: rim.55.4, b: rim.55.5, section: batten}
  - {id: batten.720, a: rim.55.5, b: rim.55.6, section: batten}
  - {id: batten.721, a: rim.55.6, b: rim.55.7, section: batten}
  - {id: batten.722, a: rim.55.7, b: rim.55.0, section: batten}
  - {id: batten.723, a: rim.55.0, b: rim.55.4, section: batten}
  - {id: batten.724, a: rim.55.0, b: rim.55.2, section: batten}
  - {id: batten.725, a: rim.55.2, b: rim.55.4, section: batten}
  - {id: batten.726, a: rim.55.4, b: rim.55.6, section: batten}
  - {id: batten.727, a: rim.55.6, b: rim.55.0, section: batten}
  - {id: chord.440, a: rim.55.0, b: rim.56.0, section: chord}
  - {id: diagonal.440, a: rim.55.1, b: rim.56.0, section: diagonal}
  - {id: chord.441, a: rim.55.1, b: rim.56.1, section: chord}
  - {id: diagonal.441, a: rim.55.1, b: rim.56.2, section: diagonal}
  - {id: chord.442, a: rim.55.2, b: rim.56.2, section: chord}
  - {id: diagonal.442, a: rim.55.3, b: rim.56.2, section: diagonal}
  - {id: chord.443, a: rim.55.3, b: rim.56.3, section: chord}
  - {id: diagonal.443, a: rim.55.3, b: rim.56.4, section: diagonal}
  - {id: chord.444, a: rim.55.4, b: rim.56.4, section: chord}
  - {id: diagonal.444, a: rim.55.5, b: rim.56.4, section: diagonal}
  - {id: chord.445, a: rim.55.5, b: rim.56.5, section: chord}
  - {id: diagonal.445, a: rim.55.5, b: rim.56.6, section: diagonal}
  - {id: chord.446, a: rim.55.6, b: rim.56.6, section: chord}
  - {id: diagonal.446, a: rim.55.7, b: rim.56.6, section: diagonal}
  - {id: chord.447, a: rim.55.7, b: rim.56.7, section: chord}
  - {id: diagonal.447, a: rim.55.7, b: rim.56.0, section: diagonal}
  - {id: batten.728, a: rim.56.0, b: rim.56.1, section: batten}
  - {id: batten.729, a: rim.56.1, b: rim.56.2, section: batten}
  - {id: batten.730, a: rim.56.2, b: rim.56.3, section: batten}
  - {id: batten.731, a: rim.56.3, b: rim.56.4, section: batten}
  - {id: batten.732, a: rim.56.4, b: rim.56.5, section: batten}
  - {id: batten.733, a: rim.56.5, b: rim.56.6, section: batten}
  - {id: batten.734, a: rim.56.6, b: rim.56.7, section: batten}
  - {id: batten.735, a: rim.56.7, b: rim.56.0, section: batten}
  - {id: batten.736, a: rim.56.0, b: rim.56.4, section: batten}
  - {id: batten.737, a: rim.56.0, b: rim.56.2, section: batten}
  - {id: batten.738, a: rim.56.2, b: rim.56.4, section: batten}
  - {id: batten.739, a: rim.56.4, b: rim.56.6, section: batten}
  - {id: batten.740, a: rim.56.6, b: rim.56.0, section: batten}
  - {id: chord.448, a: rim.56.0, b: rim.57.0, section: chord}
  - {id: diagonal.448, a: rim.56.0, b: rim.57.1, section: diagonal}
  - {id: chord.449, a: rim.56.1, b: rim.57.1, section: chord}
  - {id: diagonal.449, a: rim.56.2, b: rim.57.1, section: diagonal}
  - {id: chord.450, a: rim.56.2, b: rim.57.2, section: chord}
  - {id: diagonal.450, a: rim.56.2, b: rim.57.3, section: diagonal}
  - {id: chord.451, a: rim.56.3, b: rim.57.3, section: chord}
  - {id: diagonal.451, a: rim.56.4, b: rim.57.3, section: diagonal}
  - {id: chord.452, a: rim.56.4, b: rim.57.4, section: chord}
  - {id: diagonal.452, a: rim.56.4, b: rim.57.5, section: diagonal}
  - {id: chord.453, a: rim.56.5, b: rim.57.5, section: chord}
  - {id: diagonal.453, a: rim.56.6, b: rim.57.5, section: diagonal}
  - {id: chord.454, a: rim.56.6, b: rim.57.6, section: chord}
  - {id: diagonal.454, a: rim.56.6, b: rim.57.7, section: diagonal}
  - {id: chord.455, a: rim.56.7, b: rim.57.7, section: chord}
  - {id: diagonal.455, a: rim.56.0, b: rim.57.7, section: diagonal}
  - {id: batten.741, a: rim.57.0, b: rim.57.1, section: batten}
  - {id: batten.742, a: rim.57.1, b: rim.57.2, section: batten}
  - {id: batten.743, a: rim.57.2, b: rim.57.3, section: batten}
  - {id: batten.744, a: rim.57.3, b: rim.57.4, section: batten}
  - {id: batten.745, a: rim.57.4, b: rim.57.5, section: batten}
  - {id: batten.746, a: rim.57.5, b: rim.57.6, section: batten}
  - {id: batten.747, a: rim.57.6, b: rim.57.7, section: batten}
  - {id: batten.748, a: rim.57.7, b: rim.57.0, section: batten}
  - {id: batten.749, a: rim.57.0, b: rim.57.4, section: batten}
  - {id: batten.750, a: rim.57.0, b: rim.57.2, section: batten}
  - {id: batten.751, a: rim.57.2, b: rim.57.4, section: batten}
  - {id: batten.752, a: rim.57.4, b: rim.57.6, section: batten}
  - {id: batten.753, a: rim.57.6, b: rim.57.0, section: batten}
  - {id: chord.456, a: rim.57.0, b: rim.58.0, section: chord}
  - {id: diagonal.456, a: rim.57.1, b: rim.58.0, section: diagonal}
  - {id: chord.457, a: rim.57.1, b: rim.58.1, section: chord}
  - {id: diagonal.457, a: rim.57.1, b: rim.58.2, section: diagonal}
  - {id: chord.458, a: rim.57.2, b: rim.58.2, section: chord}
  - {id: diagonal.458, a: rim.57.3, b: rim.58.2, section: diagonal}
  - {id: chord.459, a: rim.57.3, b: rim.58.3, section: chord}
  - {id: diagonal.459, a: rim.57.3, b: rim.58.4, section: diagonal}
  - {id: chord.460, a: rim.57.4, b: rim.58.4, section: chord}
  - {id: diagonal.460, a: rim.57.5, b: rim.58.4, section: diagonal}
  - {id: chord.461, a: rim.57.5, b: rim.58.5, section: chord}
  - {id: diagonal.461, a: rim.57.5, b: rim.58.6, section: diagonal}
  - {id: chord.462, a: rim.57.6, b: rim.58.6, section: chord}
  - {id: diagonal.462, a: rim.57.7, b: rim.58.6, section: diagonal}
  - {id: chord.463, a: rim.57.7, b: rim.58.7, section: chord}
  - {id: diagonal.463, a: rim.57.7, b: rim.58.0, section: diagonal}
  - {id: batten.754, a: rim.58.0, b: rim.58.1, section: batten}
  - {id: batten.755, a: rim.58.1, b: rim.58.2, section: batten}
  - {id: batten.756, a: rim.58.2, b: rim.58.3, section: batten}
  - {id: batten.757, a: rim.58.3, b: rim.58.4, section: batten}
  - {id: batten.758, a: rim.58.4, b: rim.58.5, section: batten}
  - {id: batten.759, a: rim.58.5, b: rim.58.6, section: batten}
  - {id: batten.760, a: rim.58.6, b: rim.58.7, section: batten}
  - {id: batten.761, a: rim.58.7, b: rim.58.0, section: batten}
  - {id: batten.762, a: rim.58.0, b: rim.58.4, section: batten}
  - {id: batten.763, a: rim.58.0, b: rim.58.2, section: batten}
  - {id: batten.764, a: rim.58.2, b: rim.58.4, section: batten}
  - {id: batten.765, a: rim.58.4, b: rim.58.6, section: batten}
  - {id: batten.766, a: rim.58.6, b: rim.58.0, section: batten}
  - {id: chord.464, a: rim.58.0, b: rim.59.0, section: chord}
  - {id: diagonal.464, a: rim.58.0, b: rim.59.1, section: diagonal}
  - {id: chord.465, a: rim.58.1, b: rim.59.1, section: chord}
  - {id: diagonal.465, a: rim.58.2, b: rim.59.1, section: diagonal}
  - {id: chord.466, a: rim.58.2, b: rim.59.2, section: chord}
  - {id: diagonal.466, a: rim.58.2, b: rim.59.3, section: diagonal}
  - {id: chord.467, a: rim.58.3, b: rim.59.3, section: chord}
  - {id: diagonal.467, a: rim.58.4, b: rim.59.3, section: diagonal}
  - {id: chord.468, a: rim.58.4, b: rim.59.4, section: chord}
  - {id: diagonal.468, a: rim.58.4, b: rim.59.5, section: diagonal}
  - {id: chord.469, a: rim.58.5, b: rim.59.5, section: chord}
  - {id: diagonal.469, a: rim.58.6, b: rim.59.5, section: diagonal}
  - {id: chord.470, a: rim.58.6, b: rim.59.6, section: chord}
  - {id: diagonal.470, a: rim.58.6, b: rim.59.7, section: diagonal}
  - {id: chord.471, a: rim.58.7, b: rim.59.7, section: chord}
  - {id: diagonal.471, a: rim.58.0, b: rim.59.7, section: diagonal}
  - {id: batten.767, a: rim.59.0, b: rim.59.1, section: batten}
  - {id: batten.768, a: rim.59.1, b: rim.59.2, section: batten}
  - {id: batten.769, a: rim.59.2, b: rim.59.3, section: batten}
  - {id: batten.770, a: rim.59.3, b: rim.59.4, section: batten}
  - {id: batten.771, a: rim.59.4, b: rim.59.5, section: batten}
  - {id: batten.772, a: rim.59.5, b: rim.59.6, section: batten}
  - {id: batten.773, a: rim.59.6, b: rim.59.7, section: batten}
  - {id: batten.774, a: rim.59.7, b: rim.59.0, section: batten}
  - {id: batten.775, a: rim.59.0, b: rim.59.4, section: batten}
  - {id: batten.776, a: rim.59.0, b: rim.59.2, section: batten}
  - {id: batten.777, a: rim.59.2, b: rim.59.4, section: batten}
  - {id: batten.778, a: rim.59.4, b: rim.59.6, section: batten}
  - {id: batten.779, a: rim.59.6, b: rim.59.0, section: batten}
  - {id: chord.472, a: rim.59.0, b: rim.60.0, section: chord}
  - {id: diagonal.472, a: rim.59.1, b: rim.60.0, section: diagonal}
  - {id: chord.473, a: rim.59.1, b: rim.60.1, section: chord}
  - {id: diagonal.473, a: rim.59.1, b: rim.60.2, section: diagonal}
  - {id: chord.474, a: rim.59.2, b: rim.60.2, section: chord}
  - {id: diagonal.474, a: rim.59.3, b: rim.60.2, section: diagonal}
  - {id: chord.475, a: rim.59.3, b: rim.60.3, section: chord}
  - {id: diagonal.475, a: rim.59.3, b: rim.60.4, section: diagonal}
  - {id: chord.476, a: rim.59.4, b: rim.60.4, section: chord}
  - {id: diagonal.476, a: rim.59.5, b: rim.60.4, section: diagonal}
  - {id: chord.477, a: rim.59.5, b: rim.60.5, section: chord}
  - {id: diagonal.477, a: rim.59.5, b: rim.60.6, section: diagonal}
  - {id: chord.478, a: rim.59.6, b: rim.60.6, section: chord}
  - {id: diagonal.478, a: rim.59.7, b: rim.60.6, section: diagonal}
  - {id: chord.479, a: rim.59.7, b: rim.60.7, section: chord}
  - {id: diagonal.479, a: rim.59.7, b: rim.60.0, section: diagonal}
  - {id: batten.780, a: rim.60.0, b: rim.60.1, section: batten}
  - {id: batten.781, a: rim.60.1, b: rim.60.2, section: batten}
  - {id: batten.782, a: rim.60.2, b: rim.60.3, section: batten}
  - {id: batten.783, a: rim.60.3, b: rim.60.4, section: batten}
  - {id: batten.784, a: rim.60.4, b: rim.60.5, section: batten}
  - {id: batten.785, a: rim.60.5, b: rim.60.6, section: batten}
  - {id: batten.786, a: rim.60.6, b: rim.60.7, section: batten}
  - {id: batten.787, a: rim.60.7, b: rim.60.0, section: batten}
  - {id: batten.788, a: rim.60.0, b: rim.60.4, section: batten}
  - {id: batten.789, a: rim.60.0, b: rim.60.2, section: batten}
  - {id: batten.790, a: rim.60.2, b: rim.60.4, section: batten}
  - {id: batten.791, a: rim.60.4, b: rim.60.6, section: batten}
  - {id: batten.792, a: rim.60.6, b: rim.60.0, section: batten}
  - {id: chord.480, a: rim.60.0, b: rim.61.0, section: chord}
  - {id: diagonal.480, a: rim.60.0, b: rim.61.1, section: diagonal}
  - {id: chord.481, a: rim.60.1, b: rim.61.1, section: chord}
  - {id: diagonal.481, a: rim.60.2, b: rim.61.1, section: diagonal}
  - {id: chord.482, a: rim.60.2, b: rim.61.2, section: chord}
  - {id: diagonal.482, a: rim.60.2, b: rim.61.3, section: diagonal}
  - {id: chord.483, a: rim.60.3, b: rim.61.3, section: chord}
  - {id: diagonal.483, a: rim.60.4, b: rim.61.3, section: diagonal}
  - {id: chord.484, a: rim.60.4, b: rim.61.4, section: chord}
  - {id: diagonal.484, a: rim.60.4, b: rim.61.5, section: diagonal}
  - {id: chord.485, a: rim.60.5, b: rim.61.5, section: chord}
  - {id: diagonal.485, a: rim.60.6, b: rim.61.5, section: diagonal}
  - {id: chord.486, a: rim.60.6, b: rim.61.6, section: chord}
  - {id: diagonal.486, a: rim.60.6, b: rim.61.7, section: diagonal}
  - {id: chord.487, a: rim.60.7, b: rim.61.7, section: chord}
  - {id: diagonal.487, a: rim.60.0, b: rim.61.7, section: diagonal}
  - {id: batten.793, a: rim.61.0, b: rim.61.1, section: batten}
  - {id: batten.794, a: rim.61.1, b: rim.61.2, section: batten}
  - {id: batten.795, a: rim.61.2, b: rim.61.3, section: batten}
  - {id: batten.796, a: rim.61.3, b: rim.61.4, section: batten}
  - {id: batten.797, a: rim.61.4, b: rim.61.5, section: batten}
  - {id: batten.798, a: rim.61.5, b: rim.61.6, section: batten}
  - {id: batten.799, a: rim.61.6, b: rim.61.7, section: batten}
  - {id: batten.800, a: rim.61.7, b: rim.61.0, section: batten}
  - {id: batten.801, a: rim.61.0, b: rim.61.4, section: batten}
  - {id: batten.802, a: rim.61.0, b: rim.61.2, section: batten}
  - {id: batten.803, a: rim.61.2, b: rim.61.4, section: batten}
  - {id: batten.804, a: rim.61.4, b: rim.61.6, section: batten}
  - {id: batten.805, a: rim.61.6, b: rim.61.0, section: batten}
  - {id: chord.488, a: rim.61.0, b: rim.62.0, section: chord}
  - {id: diagonal.488, a: rim.61.1, b: rim.62.0, section: diagonal}
  - {id: chord.489, a: rim.61.1, b: rim.62.1, section: chord}
  - {id: diagonal.489, a: rim.61.1, b: rim.62.2, section: diagonal}
  - {id: chord.490, a: rim.61.2, b: rim.62.2, section: chord}
  - {id: diagonal.490, a: rim.61.3, b: rim.62.2, section: diagonal}
  - {id: chord.491, a: rim.61.3, b: rim.62.3, section: chord}
  - {id: diagonal.491, a: rim.61.3, b: rim.62.4, section: diagonal}
  - {id: chord.492, a: rim.61.4, b: rim.62.4, section: chord}
  - {id: diagonal.492, a: rim.61.5, b: rim.62.4, section: diagonal}
  - {id: chord.493, a: rim.61.5, b: rim.62.5, section: chord}
  - {id: diagonal.493, a: rim.61.5, b: rim.62.6, section: diagonal}
  - {id: chord.494, a: rim.61.6, b: rim.62.6, section: chord}
  - {id: diagonal.494, a: rim.61.7, b: rim.62.6, section: diagonal}
  - {id: chord.495, a: rim.61.7, b: rim.62.7, section: chord}
  - {id: diagonal.495, a: rim.61.7, b: rim.62.0, section: diagonal}
  - {id: batten.806, a: rim.62.0, b: rim.62.1, section: batten}
  - {id: batten.807, a: rim.62.1, b: rim.62.2, section: batten}
  - {id: batten.808, a: rim.62.2, b: rim.62.3, section: batten}
  - {id: batten.809, a: rim.62.3, b: rim.62.4, section: batten}
  - {id: batten.810, a: rim.62.4, b: rim.62.5, section: batten}
  - {id: batten.811, a: rim.62.5, b: rim.62.6, section: batten}
  - {id: batten.812, a: rim.62.6, b: rim.62.7, section: batten}
  - {id: batten.813, a: rim.62.7, b: rim.62.0, section: batten}
  - {id: batten.814, a: rim.62.0, b: rim.62.4, section: batten}
  - {id: batten.815, a: rim.62.0, b: rim.62.2, section: batten}
  - {id: batten.816, a: rim.62.2, b: rim.62.4, section: batten}
  - {id: batten.817, a: rim.62.4, b: rim.62.6, section: batten}
  - {id: batten.818, a: rim.62.6, b: rim.62.0, section: batten}
  - {id: chord.496, a: rim.62.0, b: rim.63.0, section: chord}
  - {id: diagonal.496, a: rim.62.0, b: rim.63.1, section: diagonal}
  - {id: chord.497, a: rim.62.1, b: rim.63.1, section: chord}
  - {id: diagonal.497, a: rim.62.2, b: rim.63.1, section: diagonal}
  - {id: chord.498, a: rim.62.2, b: rim.63.2, section: chord}
  - {id: diagonal.498, a: rim.62.2, b: rim.63.3, section: diagonal}
  - {id: chord.499, a: rim.62.3, b: rim.63.3, section: chord}
  - {id: diagonal.499, a: rim.62.4, b: rim.63.3, section: diagonal}
  - {id: chord.500, a: rim.62.4, b: rim.63.4, section: chord}
  - {id: diagonal.500, a: rim.62.4, b: rim.63.5, section: diagonal}
  - {id: chord.501, a: rim.62.5, b: rim.63.5, section: chord}
  - {id: diagonal.501, a: rim.62.6, b: rim.63.5, section: diagonal}
  - {id: chord.502, a: rim.62.6, b: rim.63.6, section: chord}
  - {id: diagonal.502, a: rim.62.6, b: rim.63.7, section: diagonal}
  - {id: chord.503, a: rim.62.7, b: rim.63.7, section: chord}
  - {id: diagonal.503, a: rim.62.0, b: rim.63.7, section: diagonal}
  - {id: batten.819, a: rim.63.0, b: rim.63.1, section: batten}
  - {id: batten.820, a: rim.63.1, b: rim.63.2, section: batten}
  - {id: batten.821, a: rim.63.2, b: rim.63.3, section: batten}
  - {id: batten.822, a: rim.63.3, b: rim.63.4, section: batten}
  - {id: batten.823, a: rim.63.4, b: rim.63.5, section: batten}
  - {id: batten.824, a: rim.63.5, b: rim.63.6, section: batten}
  - {id: batten.825, a: rim.63.6, b: rim.63.7, section: batten}
  - {id: batten.826, a: rim.63.7, b: rim.63.0, section: batten}
  - {id: batten.827, a: rim.63.0, b: rim.63.4, section: batten}
  - {id: batten.828, a: rim.63.0, b: rim.63.2, section: batten}
  - {id: batten.829, a: rim.63.2, b: rim.63.4, section: batten}
  - {id: batten.830, a: rim.63.4, b: rim.63.6, section: batten}
  - {id: batten.831, a: rim.63.6, b: rim.63.0, section: batten}
  - {id: chord.504, a: rim.63.0, b: rim.64.0, section: chord}
  - {id: diagonal.504, a: rim.63.1, b: rim.64.0, section: diagonal}
  - {id: chord.505, a: rim.63.1, b: rim.64.1, section: chord}
  - {id: diagonal.505, a: rim.63.1, b: rim.64.2, section: diagonal}
  - {id: chord.506, a: rim.63.2, b: rim.64.2, section: chord}
  - {id: diagonal.506, a: rim.63.3, b: rim.64.2, section: diagonal}
  - {id: chord.507, a: rim.63.3, b: rim.64.3, section: chord}
  - {id: diagonal.507, a: rim.63.3, b: rim.64.4, section: diagonal}
  - {id: chord.508, a: rim.63.4, b: rim.64.4, section: chord}
  - {id: diagonal.508, a: rim.63.5, b: rim.64.4, section: diagonal}
  - {id: chord.509, a: rim.63.5, b: rim.64.5, section: chord}
  - {id: diagonal.509, a: rim.63.5, b: rim.64.6, section: diagonal}
  - {id: chord.510, a: rim.63.6, b: rim.64.6, section: chord}
  - {id: diagonal.510, a: rim.63.7, b: rim.64.6, section: diagonal}
  - {id: chord.511, a: rim.63.7, b: rim.64.7, section: chord}
  - {id: diagonal.511, a: rim.63.7, b: rim.64.0, section: diagonal}
  - {id: batten.832, a: rim.64.0, b: rim.64.1, section: batten}
  - {id: batten.833, a: rim.64.1, b: rim.64.2, section: batten}
  - {id: batten.834, a: rim.64.2, b: rim.64.3, section: batten}
  - {id: batten.835, a: rim.64.3, b: rim.64.4, section: batten}
  - {id: batten.836, a: rim.64.4, b: rim.64.5, section: batten}
  - {id: batten.837, a: rim.64.5, b: rim.64.6, section: batten}
  - {id: batten.838, a: rim.64.6, b: rim.64.7, section: batten}
  - {id: batten.839, a: rim.64.7, b: rim.64.0, section: batten}
  - {id: batten.840, a: rim.64.0, b: rim.64.4, section: batten}
  - {id: batten.841, a: rim.64.0, b: rim.64.2, section: batten}
  - {id: batten.842, a: rim.64.2, b: rim.64.4, section: batten}
  - {id: batten.843, a: rim.64.4, b: rim.64.6, section: batten}
  - {id: batten.844, a: rim.64.6, b: rim.64.0, section: batten}
  - {id: chord.512, a: rim.64.0, b: rim.65.0, section: chord}
  - {id: diagonal.512, a: rim.64.0, b: rim.65.1, section: diagonal}
  - {id: chord.513, a: rim.64.1, b: rim.65.1, section: chord}
  - {id: diagonal.513, a: rim.64.2, b: rim.65.1, section: diagonal}
  - {id: chord.514, a: rim.64.2, b: rim.65.2, section: chord}
  - {id: diagonal.514, a: rim.64.2, b: rim.65.3, section: diagonal}
  - {id: chord.515, a: rim.64.3, b: rim.65.3, section: chord}
  - {id: diagonal.515, a: rim.64.4, b: rim.65.3, section: diagonal}
  - {id: chord.516, a: rim.64.4, b: rim.65.4, section: chord}
  - {id: diagonal.516, a: rim.64.4, b: rim.65.5, section: diagonal}
  - {id: chord.517, a: rim.64.5, b: rim.65.5, section: chord}
  - {id: diagonal.517, a: rim.64.6, b: rim.65.5, section: diagonal}
  - {id: chord.518, a: rim.64.6, b: rim.65.6, section: chord}
  - {id: diagonal.518, a: rim.64.6, b: rim.65.7, section: diagonal}
  - {id: chord.519, a: rim.64.7, b: rim.65.7, section: chord}
  - {id: diagonal.519, a: rim.64.0, b: rim.65.7, section: diagonal}
  - {id: batten.845, a: rim.65.0, b: rim.65.1, section: batten}
  - {id: batten.846, a: rim.65.1, b: rim.65.2, section: batten}
  - {id: batten.847, a: rim.65.2, b: rim.65.3, section: batten}
  - {id: batten.848, a: rim.65.3, b: rim.65.4, section: batten}
  - {id: batten.849, a: rim.65.4, b: rim.65.5, section: batten}
  - {id: batten.850, a: rim.65.5, b: rim.65.6, section: batten}
  - {id: batten.851, a: rim.65.6, b: rim.65.7, section: batten}
  - {id: batten.852, a: rim.65.7, b: rim.65.0, section: batten}
  - {id: batten.853, a: rim.65.0, b: rim.65.4, section: batten}
  - {id: batten.854, a: rim.65.0, b: rim.65.2, section: batten}
  - {id: batten.855, a: rim.65.2, b: rim.65.4, section: batten}
  - {id: batten.856, a: rim.65.4, b: rim.65.6, section: batten}
  - {id: batten.857, a: rim.65.6, b: rim.65.0, section: batten}
  - {id: chord.520, a: rim.65.0, b: rim.66.0, section: chord}
  - {id: diagonal.520, a: rim.65.1, b: rim.66.0, section: diagonal}
  - {id: chord.521, a: rim.65.1, b: rim.66.1, section: chord}
  - {id: diagonal.521, a: rim.65.1, b: rim.66.2, section: diagonal}
  - {id: chord.522, a: rim.65.2, b: rim.66.2, section: chord}
  - {id: diagonal.522, a: rim.65.3, b: rim.66.2, section: diagonal}
  - {id: chord.523, a: rim.65.3, b: rim.66.3, section: chord}
  - {id: diagonal.523, a: rim.65.3, b: rim.66.4, section: diagonal}
  - {id: chord.524, a: rim.65.4, b: rim.66.4, section: chord}
  - {id: diagonal.524, a: rim.65.5, b: rim.66.4, section: diagonal}
  - {id: chord.525, a: rim.65.5, b: rim.66.5, section: chord}
  - {id: diagonal.525, a: rim.65.5, b: rim.66.6, section: diagonal}
  - {id: chord.526, a: rim.65.6, b: rim.66.6, section: chord}
  - {id: diagonal.526, a: rim.65.7, b: rim.66.6, section: diagonal}
  - {id: chord.527, a: rim.65.7, b: rim.66.7, section: chord}
  - {id: diagonal.527, a: rim.65.7, b: rim.66.0, section: diagonal}
  - {id: batten.858, a: rim.66.0, b: rim.66.1, section: batten}
  - {id: batten.859, a: rim.66.1, b: rim.66.2, section: batten}
  - {id: batten.860, a: rim.66.2, b: rim.66.3, section: batten}
  - {id: batten.861, a: rim.66.3, b: rim.66.4, section: batten}
  - {id: batten.862, a: rim.66.4, b: rim.66.5, section: batten}
  - {id: batten.863, a: rim.66.5, b: rim.66.6, section: batten}
  - {id: batten.864, a: rim.66.6, b: rim.66.7, section: batten}
  - {id: batten.865, a: rim.66.7, b: rim.66.0, section: batten}
  - {id: batten.866, a: rim.66.0, b: rim.66.4, section: batten}
  - {id: batten.867, a: rim.66.0, b: rim.66.2, section: batten}
  - {id: batten.868, a: rim.66.2, b: rim.66.4, section: batten}
  - {id: batten.869, a: rim.66.4, b: rim.66.6, section: batten}
  - {id: batten.870, a: rim.66.6, b: rim.66.0, section: batten}
  - {id: chord.528, a: rim.66.0, b: rim.67.0, section: chord}
  - {id: diagonal.528, a: rim.66.0, b: rim.67.1, section: diagonal}
  - {id: chord.529, a: rim.66.1, b: rim.67.1, section: chord}
  - {id: diagonal.529, a: rim.66.2, b: rim.67.1, section: diagonal}
  - {id: chord.530, a: rim.66.2, b: rim.67.2, section: chord}
  - {id: diagonal.530, a: rim.66.2, b: rim.67.3, section: diagonal}
  - {id: chord.531, a: rim.66.3, b: rim.67.3, section: chord}
  - {id: diagonal.531, a: rim.66.4, b: rim.67.3, section: diagonal}
  - {id: chord.532, a: rim.66.4, b: rim.67.4, section: chord}
  - {id: diagonal.532, a: rim.66.4, b: rim.67.5, section: diagonal}
  - {id: chord.533, a: rim.66.5, b: rim.67.5, section: chord}
  - {id: diagonal.533, a: rim.66.6, b: rim.67.5, section: diagonal}
  - {id: chord.534, a: rim.66.6, b: rim.67.6, section: chord}
  - {id: diagonal.534, a: rim.66.6, b: rim.67.7, section: diagonal}
  - {id: chord.535, a: rim.66.7, b: rim.67.7, section: chord}
  - {id: diagonal.535, a: rim.66.0, b: rim.67.7, section: diagonal}
  - {id: batten.871, a: rim.67.0, b: rim.67.1, section: batten}
  - {id: batten.872, a: rim.67.1, b: rim.67.2, section: batten}
  - {id: batten.873, a: rim.67.2, b: rim.67.3, section: batten}
  - {id: batten.874, a: rim.67.3, b: rim.67.4, section: batten}
  - {id: batten.875, a: rim.67.4, b: rim.67.5, section: batten}
  - {id: batten.876, a: rim.67.5, b: rim.67.6, section: batten}
  - {id: batten.877, a: rim.67.6, b: rim.67.7, section: batten}
  - {id: batten.878, a: rim.67.7, b: rim.67.0, section: batten}
  - {id: batten.879, a: rim.67.0, b: rim.67.4, section: batten}
  - {id: batten.880, a: rim.67.0, b: rim.67.2, section: batten}
  - {id: batten.881, a: rim.67.2, b: rim.67.4, section: batten}
  - {id: batten.882, a: rim.67.4, b: rim.67.6, section: batten}
  - {id: batten.883, a: rim.67.6, b: rim.67.0, section: batten}
  - {id: chord.536, a: rim.67.0, b: rim.68.0, section: chord}
  - {id: diagonal.536, a: rim.67.1, b: rim.68.0, section: diagonal}
  - {id: chord.537, a: rim.67.1, b: rim.68.1, section: chord}
  - {id: diagonal.537, a: rim.67.1, b: rim.68.2, section: diagonal}
  - {id: chord.538, a: rim.67.2, b: rim.68.2, section: chord}
  - {id: diagonal.538, a: rim.67.3, b: rim.68.2, section: diagonal}
  - {id: chord.539, a: rim.67.3, b: rim.68.3, section: chord}
  - {id: diagonal.539, a: rim.67.3, b: rim.68.4, section: diagonal}
  - {id: chord.540, a: rim.67.4, b: rim.68.4, section: chord}
  - {id: diagonal.540, a: rim.67.5, b: rim.68.4, section: diagonal}
  - {id: chord.541, a: rim.67.5, b: rim.68.5, section: chord}
  - {id: diagonal.541, a: rim.67.5, b: rim.68.6, section: diagonal}
  - {id: chord.542, a: rim.67.6, b: rim.68.6, section: chord}
  - {id: diagonal.542, a: rim.67.7, b: rim.68.6, section: diagonal}
  - {id: chord.543, a: rim.67.7, b: rim.68.7, section: chord}
  - {id: diagonal.543, a: rim.67.7, b: rim.68.0, section: diagonal}
  - {id: batten.884, a: rim.68.0, b: rim.68.1, section: batten}
  - {id: batten.885, a: rim.68.1, b: rim.68.2, section: batten}
  - {id: batten.886, a: rim.68.2, b: rim.68.3, section: batten}
  - {id: batten.887, a: rim.68.3, b: rim.68.4, section: batten}
  - {id: batten.888, a: rim.68.4, b: rim.68.5, section: batten}
  - {id: batten.889, a: rim.68.5, b: rim.68.6, section: batten}
  - {id: batten.890, a: rim.68.6, b: rim.68.7, section: batten}
  - {id: batten.891, a: rim.68.7, b: rim.68.0, section: batten}
  - {id: batten.892, a: rim.68.0, b: rim.68.4, section: batten}
  - {id: batten.893, a: rim.68.0, b: rim.68.2, section: batten}
  - {id: batten.894, a: rim.68.2, b: rim.68.4, section: batten}
  - {id: batten.895, a: rim.68.4, b: rim.68.6, section: batten}
  - {id: batten.896, a: rim.68.6, b: rim.68.0, section: batten}
  - {id: chord.544, a: rim.68.0, b: rim.69.0, section: chord}
  - {id: diagonal.544, a: rim.68.0, b: rim.69.1, section: diagonal}
  - {id: chord.545, a: rim.68.1, b: rim.69.1, section: chord}
  - {id: diagonal.545, a: rim.68.2, b: rim.69.1, section: diagonal}
  - {id: chord.546, a: rim.68.2, b: rim.69.2, section: chord}
  - {id: diagonal.546, a: rim.68.2, b: rim.69.3, section: diagonal}
  - {id: chord.547, a: rim.68.3, b: rim.69.3, section: chord}
  - {id: diagonal.547, a: rim.68.4, b: rim.69.3, section: diagonal}
  - {id: chord.548, a: rim.68.4, b: rim.69.4, section: chord}
  - {id: diagonal.548, a: rim.68.4, b: rim.69.5, section: diagonal}
  - {id: chord.549, a: rim.68.5, b: rim.69.5, section: chord}
  - {id: diagonal.549, a: rim.68.6, b: rim.69.5, section: diagonal}
  - {id: chord.550, a: rim.68.6, b: rim.69.6, section: chord}
  - {id: diagonal.550, a: rim.68.6, b: rim.69.7, section: diagonal}
  - {id: chord.551, a: rim.68.7, b: rim.69.7, section: chord}
  - {id: diagonal.551, a: rim.68.0, b: rim.69.7, section: diagonal}
  - {id: batten.897, a: rim.69.0, b: rim.69.1, section: batten}
  - {id: batten.898, a: rim.69.1, b: rim.69.2, section: batten}
  - {id: batten.899, a: rim.69.2, b: rim.69.3, section: batten}
  - {id: batten.900, a: rim.69.3, b: rim.69.4, section: batten}
  - {id: batten.901, a: rim.69.4, b: rim.69.5, section: batten}
  - {id: batten.902, a: rim.69.5, b: rim.69.6, section: batten}
  - {id: batten.903, a: rim.69.6, b: rim.69.7, section: batten}
  - {id: batten.904, a: rim.69.7, b: rim.69.0, section: batten}
  - {id: batten.905, a: rim.69.0, b: rim.69.4, section: batten}
  - {id: batten.906, a: rim.69.0, b: rim.69.2, section: batten}
  - {id: batten.907, a: rim.69.2, b: rim.69.4, section: batten}
  - {id: batten.908, a: rim.69.4, b: rim.69.6, section: batten}
  - {id: batten.909, a: rim.69.6, b: rim.69.0, section: batten}
  - {id: chord.552, a: rim.69.0, b: rim.70.0, section: chord}
  - {id: diagonal.552, a: rim.69.1, b: rim.70.0, section: diagonal}
  - {id: chord.553, a: rim.69.1, b: rim.70.1, section: chord}
  - {id: diagonal.553, a: rim.69.1, b: rim.70.2, section: diagonal}
  - {id: chord.554, a: rim.69.2, b: rim.70.2, section: chord}
  - {id: diagonal.554, a: rim.69.3, b: rim.70.2, section: diagonal}
  - {id: chord.555, a: rim.69.3, b: rim.70.3, section: chord}
  - {id: diagonal.555, a: rim.69.3, b: rim.70.4, section: diagonal}
  - {id: chord.556, a: rim.69.4, b: rim.70.4, section: chord}
  - {id: diagonal.556, a: rim.69.5, b: rim.70.4, section: diagonal}
  - {id: chord.557, a: rim.69.5, b: rim.70.5, section: chord}
  - {id: diagonal.557, a: rim.69.5, b: rim.70.6, section: diagonal}
  - {id: chord.558, a: rim.69.6, b: rim.70.6, section: chord}
  - {id: diagonal.558, a: rim.69.7, b: rim.70.6, section: diagonal}
  - {id: chord.559, a: rim.69.7, b: rim.70.7, section: chord}
  - {id: diagonal.559, a: rim.69.7, b: rim.70.0, section: diagonal}
  - {id: batten.910, a: rim.70.0, b: rim.70.1, section: batten}
  - {id: batten.911, a: rim.70.1, b: rim.70.2, section: batten}
  - {id: batten.912, a: rim.70.2, b: rim.70.3, section: batten}
  - {id: batten.913, a: rim.70.3, b: rim.70.4, section: batten}
  - {id: batten.914, a: rim.70.4, b: rim.70.5, section: batten}
  - {id: batten.915, a: rim.70.5, b: rim.70.6, section: batten}
  - {id: batten.916, a: rim.70.6, b: rim.70.7, section: batten}
  - {id: batten.917, a: rim.70.7, b: rim.70.0, section: batten}
  - {id: batten.918, a: rim.70.0, b: rim.70.4, section: batten}
  - {id: batten.919, a: rim.70.0, b: rim.70.2, section: batten}
  - {id: batten.920, a: rim.70.2, b: rim.70.4, section: batten}
  - {id: batten.921, a: rim.70.4, b: rim.70.6, section: batten}
  - {id: batten.922, a: rim.70.6, b: rim.70.0, section: batten}
  - {id: chord.560, a: rim.70.0, b: rim.71.0, section: chord}
  - {id: diagonal.560, a: rim.70.0, b: rim.71.1, section: diagonal}
  - {id: chord.561, a: rim.70.1, b: rim.71.1, section: chord}
  - {id: diagonal.561, a: rim.70.2, b: rim.71.1, section: diagonal}
  - {id: chord.562, a: rim.70.2, b: rim.71.2, section: chord}
  - {id: diagonal.562, a: rim.70.2, b: rim.71.3, section: diagonal}
  - {id: chord.563, a: rim.70.3, b: rim.71.3, section: chord}
  - {id: diagonal.563, a: rim.70.4, b: rim.71.3, section: diagonal}
  - {id: chord.564, a: rim.70.4, b: rim.71.4, section: chord}
  - {id: diagonal.564, a: rim.70.4, b: rim.71.5, section: diagonal}
  - {id: chord.565, a: rim.70.5, b: rim.71.5, section: chord}
  - {id: diagonal.565, a: rim.70.6, b: rim.71.5, section: diagonal}
  - {id: chord.566, a: rim.70.6, b: rim.71.6, section: chord}
  - {id: diagonal.566, a: rim.70.6, b: rim.71.7, section: diagonal}
  - {id: chord.567, a: rim.70.7, b: rim.71.7, section: chord}
  - {id: diagonal.567, a: rim.70.0, b: rim.71.7, section: diagonal}
  - {id: batten.923, a: rim.71.0, b: rim.71.1, section: batten}
  - {id: batten.924, a: rim.71.1, b: rim.71.2, section: batten}
  - {id: batten.925, a: rim.71.2, b: rim.71.3, section: batten}
  - {id: batten.926, a: rim.71.3, b: rim.71.4, section: batten}
  - {id: batten.927, a: rim.71.4, b: rim.71.5, section: batten}
  - {id: batten.928, a: rim.71.5, b: rim.71.6, section: batten}
  - {id: batten.929, a: rim.71.6, b: rim.71.7, section: batten}
  - {id: batten.930, a: rim.71.7, b: rim.71.0, section: batten}
  - {id: batten.931, a: rim.71.0, b: rim.71.4, section: batten}
  - {id: batten.932, a: rim.71.0, b: rim.71.2, section: batten}
  - {id: batten.933, a: rim.71.2, b: rim.71.4, section: batten}
  - {id: batten.934, a: rim.71.4, b: rim.71.6, section: batten}
  - {id: batten.935, a: rim.71.6, b: rim.71.0, section: batten}
  - {id: chord.568, a: rim.71.0, b: rim.0.0, section: chord}
  - {id: diagonal.568, a: rim.71.1, b: rim.0.0, section: diagonal}
  - {id: chord.569, a: rim.71.1, b: rim.0.1, section: chord}
  - {id: diagonal.569, a: rim.71.1, b: rim.0.2, section: diagonal}
  - {id: chord.570, a: rim.71.2, b: rim.0.2, section: chord}
  - {id: diagonal.570, a: rim.71.3, b: rim.0.2, section: diagonal}
  - {id: chord.571, a: rim.71.3, b: rim.0.3, section: chord}
  - {id: diagonal.571, a: rim.71.3, b: rim.0.4, section: diagonal}
  - {id: chord.572, a: rim.71.4, b: rim.0.4, section: chord}
  - {id: diagonal.572, a: rim.71.5, b: rim.0.4, section: diagonal}
  - {id: chord.573, a: rim.71.5, b: rim.0.5, section: chord}
  - {id: diagonal.573, a: rim.71.5, b: rim.0.6, section: diagonal}
  - {id: chord.574, a: rim.71.6, b: rim.0.6, section: chord}
  - {id: diagonal.574, a: rim.71.7, b: rim.0.6, section: diagonal}
  - {id: chord.575, a: rim.71.7, b: rim.0.7, section: chord}
  - {id: diagonal.575, a: rim.71.7, b: rim.0.0, section: diagonal}
  - {id: strut.0, a: hub.0.0, b: hub.0.1, section: strut}
  - {id: strut.1, a: hub.0.0, b: north, section: strut}
  - {id: strut.2, a: hub.0.0, b: hub.1.0, section: strut}
  - {id: strut.3, a: hub.1.0, b: hub.1.1, section: strut}
  - {id: strut.4, a: hub.1.0, b: south, section: strut}
  - {id: strut.5, a: hub.0.1, b: hub.1.0, section: strut}
  - {id: strut.6, a: hub.0.1, b: hub.0.2, section: strut}
  - {id: strut.7, a: hub.0.1, b: north, section: strut}
  - {id: strut.8, a: hub.0.1, b: hub.1.1, section: strut}
  - {id: strut.9, a: hub.1.1, b: hub.1.2, section: strut}
  - {id: strut.10, a: hub.1.1, b: south, section: strut}
  - {id: strut.11, a: hub.0.2, b: hub.1.1, section: strut}
  - {id: strut.12, a: hub.0.2, b: hub.0.3, section: strut}
  - {id: strut.13, a: hub.0.2, b: north, section: strut}
  - {id: strut.14, a: hub.0.2, b: hub.1.2, section: strut}
  - {id: strut.15, a: hub.1.2, b: hub.1.3, section: strut}
  - {id: strut.16, a: hub.1.2, b: south, section: strut}
  - {id: strut.17, a: hub.0.3, b: hub.1.2, section: strut}
  - {id: strut.18, a: hub.0.3, b: hub.0.4, section: strut}
  - {id: strut.19, a: hub.0.3, b: north, section: strut}
  - {id: strut.20, a: hub.0.3, b: hub.1.3, section: strut}
  - {id: strut.21, a: hub.1.3, b: hub.1.4, section: strut}
  - {id: strut.22, a: hub.1.3, b: south, section: strut}
  - {id: strut.23, a: hub.0.4, b: hub.1.3, section: strut}
  - {id: strut.24, a: hub.0.4, b: hub.0.5, section: strut}
  - {id: strut.25, a: hub.0.4, b: north, section: strut}
  - {id: strut.26, a: hub.0.4, b: hub.1.4, section: strut}
  - {id: strut.27, a: hub.1.4, b: hub.1.5, section: strut}
  - {id: strut.28, a: hub.1.4, b: south, section: strut}
  - {id: strut.29, a: hub.0.5, b: hub.1.4, section: strut}
  - {id: strut.30, a: hub.0.5, b: hub.0.6, section: strut}
  - {id: strut.31, a: hub.0.5, b: north, section: strut}
  - {id: strut.32, a: hub.0.5, b: hub.1.5, section: strut}
  - {id: strut.33, a: hub.1.5, b: hub.1.6, section: strut}
  - {id: strut.34, a: hub.1.5, b: south, section: strut}
  - {id: strut.35, a: hub.0.6, b: hub.1.5, section: strut}
  - {id: strut.36, a: hub.0.6, b: hub.0.7, section: strut}
  - {id: strut.37, a: hub.0.6, b: north, section: strut}
  - {id: strut.38, a: hub.0.6, b: hub.1.6, section: strut}
  - {id: strut.39, a: hub.1.6, b: hub.1.7, section: strut}
  - {id: strut.40, a: hub.1.6, b: south, section: strut}
  - {id: strut.41, a: hub.0.7, b: hub.1.6, section: strut}
  - {id: strut.42, a: hub.0.7, b: hub.0.8, section: strut}
  - {id: strut.43, a: hub.0.7, b: north, section: strut}
  - {id: strut.44, a: hub.0.7, b: hub.1.7, section: strut}
  - {id: strut.45, a: hub.1.7, b: hub.1.8, section: strut}
  - {id: strut.46, a: hub.1.7, b: south, section: strut}
  - {id: strut.47, a: hub.0.8, b: hub.1.7, section: strut}
  - {id: strut.48, a: hub.0.8, b: hub.0.0, section: strut}
  - {id: strut.49, a: hub.0.8, b: north, section: strut}
  - {id: strut.50, a: hub.0.8, b: hub.1.8, section: strut}
  - {id: strut.51, a: hub.1.8, b: hub.1.0, section: strut}
  - {id: strut.52, a: hub.1.8, b: south, section: strut}
  - {id: strut.53, a: hub.0.0, b: hub.1.8, section: strut}
  - {id: spoke.0, a: hub.0.1, b: rim.0.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.1, a: hub.1.1, b: rim.2.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.2, a: hub.0.8, b: rim.4.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.3, a: hub.1.8, b: rim.6.0, section: spoke, kind: cable, rest_length: 732.4411836877055}
  - {id: spoke.4, a: hub.0.2, b: rim.8.0, section: spoke, kind: cable, rest_length: 732.4411836877053}
  - {id: spoke.5, a: hub.1.2, b: rim.10.0, section: spoke, kind: cable, rest_length: 732.4411836877055}
  - {id: spoke.6, a: hub.0.0, b: rim.12.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.7, a: hub.1.0, b: rim.14.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.8, a: hub.0.3, b: rim.16.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.9, a: hub.1.3, b: rim.18.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.10, a: hub.0.1, b: rim.20.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.11, a: hub.1.1, b: rim.22.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.12, a: hub.0.4, b: rim.24.0, section: spoke, kind: cable, rest_length: 732.4411836877053}
  - {id: spoke.13, a: hub.1.4, b: rim.26.0, section: spoke, kind: cable, rest_length: 732.4411836877053}
  - {id: spoke.14, a: hub.0.2, b: rim.28.0, section: spoke, kind: cable, rest_length: 732.4411836877055}
  - {id: spoke.15, a: hub.1.2, b: rim.30.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.16, a: hub.0.5, b: rim.32.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.17, a: hub.1.5, b: rim.34.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.18, a: hub.0.3, b: rim.36.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.19, a: hub.1.3, b: rim.38.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.20, a: hub.0.6, b: rim.40.0, section: spoke, kind: cable, rest_length: 732.4411836877055}
  - {id: spoke.21, a: hub.1.6, b: rim.42.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.22, a: hub.0.4, b: rim.44.0, section: spoke, kind: cable, rest_length: 732.4411836877055}
  - {id: spoke.23, a: hub.1.4, b: rim.46.0, section: spoke, kind: cable, rest_length: 732.4411836877055}
  - {id: spoke.24, a: hub.0.7, b: rim.48.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.25, a: hub.1.7, b: rim.50.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.26, a: hub.0.5, b: rim.52.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.27, a: hub.1.5, b: rim.54.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.28, a: hub.0.8, b: rim.56.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.29, a: hub.1.8, b: rim.58.0, section: spoke, kind: cable, rest_length: 732.4411836877055}
  - {id: spoke.30, a: hub.0.6, b: rim.60.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.31, a: hub.1.6, b: rim.62.0, section: spoke, kind: cable, rest_length: 732.4411836877055}
  - {id: spoke.32, a: hub.0.0, b: rim.64.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
  - {id: spoke.33, a: hub.1.0, b: rim.66.0, section: spoke, kind: cable, rest_length: 732.4411836877055}
  - {id: spoke.34, a: hub.0.7, b: rim.68.0, section: spoke, kind: cable, rest_length: 732.4411836877055}
  - {id: spoke.35, a: hub.1.7, b: rim.70.0, section: spoke, kind: cable, rest_length: 732.4411836877056}
